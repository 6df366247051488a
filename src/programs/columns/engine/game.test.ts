import { describe, expect, test } from 'vitest';
import { coloursOf, targetColumn } from './dealer.ts';
import { isLanded, settle } from './field.ts';
import { levelOf, newGame, nextJewels, play, wait } from './game.ts';
import { PAUSES } from './pace.ts';

const start = (mode, seed = 1, level = 0) => newGame({ mode, seed, level });
const tick = (game) => wait(game, game.nextTickAt);

function withStacks(game, stacks, faller = null, rows = 13) {
  return {
    ...game,
    field: {
      ...settle(
        rows,
        stacks.map((stack) => [...stack]),
      ),
      faller,
    },
  };
}

describe('Classic', () => {
  test('a seed gives the same colours however the game is played', () => {
    function colours(steer) {
      const dealt = [];
      for (let game = start('classic'); dealt.length < 4; game = tick(play(game, steer))) {
        if (game.fallers > dealt.length) dealt.push(game.field.faller.jewels);
      }
      return dealt;
    }
    expect(colours('left')).toEqual(colours('hardDrop'));
  });

  test('columns and colours are dealt evenly', () => {
    const fallers = Array.from({ length: 4200 }, (_, seed) => start('classic', seed).field.faller);
    const share = (wanted) => fallers.filter(wanted).length / fallers.length;
    expect(share(({ column }) => column === 4)).toBeCloseTo(1 / 6, 1);
    expect(share(({ jewels }) => jewels[0] === jewels[1])).toBeCloseTo(1 / 7, 1);
  });

  test('a faller enters a column with room, and with none the game is over', () => {
    const next = (...stacks) => tick(withStacks(start('classic'), stacks, null, 4));
    expect(next('STST', 'VW', 'XYXY').field.faller.column).toBe(1);
    expect(next('STST', 'VWVW', 'XYXY').ending).toBe('full');
  });

  test('a drop lands a faller, and only the next second freezes it', () => {
    const landed = play(wait(start('classic'), 400), 'hardDrop');
    expect(isLanded(wait(play(landed, 'hardDrop'), 999).field)).toBe(true);
    expect(wait(landed, 1000).field.faller).toBeNull();
  });
});

test('a clear scores 30 × lines × chain step × (level + 1)', () => {
  expect(tick(withStacks(start('classic'), ['S', 'S', 'S', 'S'])).score).toBe(30 * 2);
  expect(tick(withStacks(start('arcade', 1, 5), ['S', 'S', 'S', 'S', 'S'])).score).toBe(30 * 3 * 6);
  const chain = tick(tick(withStacks(start('classic'), ['SSST', 'T', 'T'])));
  expect(chain).toMatchObject({ score: 30 + 60, jewels: 6, chain: 2 });
});

describe('Arcade', () => {
  test('the faller shown as next comes next, in the same column', () => {
    const game = start('arcade');
    expect(tick(play(game, 'hardDrop')).field.faller).toEqual({
      ...game.field.faller,
      jewels: nextJewels(game),
    });
  });

  test('levels come with jewels, and quicken the fall', () => {
    expect(levelOf({ ...start('arcade', 1, 5), jewels: 70 })).toBe(7);
    expect(start('arcade', 1, 10).nextTickAt).toBeLessThan(start('arcade', 1, 5).nextTickAt);
  });

  test('a blocked entry ends the game', () => {
    expect(tick(withStacks(start('arcade'), ['', '', 'STST'], null, 4)).ending).toBe('full');
  });

  test('a magic jewel clears the colour that it lands on, or earns a bonus on the floor', () => {
    const jewels = coloursOf({ mode: 'arcade', seed: 1 }, 39);
    const drop = (column) =>
      tick(
        play(
          withStacks(start('arcade'), ['ST', 'TV', '', 'XT'], { column, height: 9, jewels }),
          'hardDrop',
        ),
      );
    expect(drop(0).field.stacks).toEqual([['S'], ['V'], [], ['X']]);
    expect(drop(2)).toMatchObject({ score: 1000, jewels: 3 });
  });

  test('sliding on to a stack gives a pause, but only once at each height', () => {
    const faller = { column: 1, height: 1, jewels: ['S', 'T', 'V'] };
    const landed = play(wait(withStacks(start('arcade'), ['X', '', ''], faller), 700), 'left');
    expect(landed.nextTickAt).toBe(700 + PAUSES.landed);
    expect(['right', 'left'].reduce(play, wait(landed, 900)).nextTickAt).toBe(landed.nextTickAt);
  });
});

test('Flash starts on a pile with no match, and is won by clearing its jewel', () => {
  const game = start('flash');
  expect(game.field.stacks.flat()).toHaveLength(30);
  expect(game.field.marks).toBeNull();
  const upright = (column) => game.field.stacks.map((_, other) => (other === column ? 'SSS' : ''));
  expect(tick(withStacks(game, upright(targetColumn(game.setup)))).ending).toBe('won');
  expect(tick(withStacks(game, upright(0))).ending).toBeNull();
});

test('a time trial ends at exactly three minutes', () => {
  const late = { ...start('time-trial'), time: 179_000, nextTickAt: 179_500 };
  expect(wait(late, 179_999).ending).toBeNull();
  expect(wait(late, 200_000)).toMatchObject({ ending: 'time', time: 180_000 });
});
