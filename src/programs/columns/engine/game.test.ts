import { expect, test } from 'vitest';
import { isLanded, settle } from './field.ts';
import { newGame, play } from './game.ts';

const withStacks = (...stacks) => ({
  ...newGame(1),
  field: settle(
    4,
    stacks.map((stack) => [...stack]),
  ),
});

test('a seed gives the same colours however the game is played', () => {
  function colours(steer) {
    const dealt = [];
    for (let game = newGame(9); dealt.length < 4; game = play(play(game, steer), 'tick')) {
      if (game.fallers > dealt.length) dealt.push(game.field.faller.jewels);
    }
    return dealt;
  }
  expect(colours('left')).toEqual(colours('hardDrop'));
});

test('a faller enters a column with room, and with none the game is over', () => {
  expect(play(withStacks('STST', 'VW', 'XYXY'), 'tick').field.faller.column).toBe(1);
  expect(play(withStacks('STST', 'VWVW', 'XYXY'), 'tick').field.over).toBe(true);
});

test('drops land a faller, and only a tick freezes it', () => {
  const landed = play(newGame(1), 'hardDrop');
  expect(isLanded(landed.field)).toBe(true);
  expect(play(landed, 'softDrop').field).toEqual(landed.field);
  expect(play(landed, 'tick').field.faller).toBeNull();
});

test('a run of four is two lines, and the second step of a chain counts double', () => {
  const first = play(withStacks('ST', 'ST', 'SV', 'S'), 'tick');
  expect(first).toMatchObject({ score: 60, jewels: 4 });
  const chain = ['tick', 'tick'].reduce(play, withStacks('SSST', 'T', 'T'));
  expect(chain).toMatchObject({ score: 30 + 60, jewels: 6, chain: 2 });
});

test('columns and colours are dealt evenly', () => {
  const fallers = Array.from({ length: 4200 }, (_, seed) => newGame(seed).field.faller);
  const share = (wanted) => fallers.filter(wanted).length / fallers.length;
  expect(share(({ column }) => column === 4)).toBeCloseTo(1 / 6, 1);
  expect(share(({ jewels }) => jewels[0] === jewels[1])).toBeCloseTo(1 / 7, 1);
});
