import { expect, test } from 'vitest';
import { selfPlaying } from './autoplay.ts';
import { targetColumn } from '../dealer.ts';
import { settle } from '../field.ts';
import { newGame, play, wait } from '../game.ts';
import { hint } from './hint.ts';
import { autoplay } from '../index.ts';

function position(mode, level, stacks, faller) {
  const game = newGame({ mode, seed: 1, level });
  return {
    ...game,
    field: {
      ...settle(
        13,
        stacks.map((stack) => [...stack]),
      ),
      faller,
    },
  };
}

const TALL = 'XYZXYZXYZXY';
const FALLER = { column: 2, height: 12, jewels: ['S', 'S', 'V'] };

test('it takes the move that wins Flash', () => {
  const target = targetColumn({ mode: 'flash', seed: 1 });
  const stacks = Array(6).fill('').with(target, 'SS');
  const { column, jewels } = hint(position('flash', 0, stacks, FALLER)).place;
  expect([column, jewels[2]]).toEqual([target, 'S']);
});

test('it never points past a stack that the faller will have sunk below', () => {
  const stacks = ['WWS', TALL, 'VYWVYWVYW', TALL.replaceAll('X', 'T'), '', ''];
  expect(hint(position('classic', 0, stacks, FALLER)).place.column).not.toBe(2);
  expect(hint(position('arcade', 10, stacks, FALLER)).place.column).toBe(2);
});

test('its key presses put the faller where it said, at speed', () => {
  const run = selfPlaying({ mode: 'arcade', seed: 3, level: 10 });
  let checked = 0;
  for (; !run.isFinished && checked < 300; run.step()) {
    const advice = hint(run.game);
    if (!advice) continue;
    const steered = advice.moves.reduce(
      (game, { time, move }) => play(wait(game, time), move),
      run.game,
    );
    expect(steered.fallers).toBe(run.game.fallers);
    expect(steered.field.faller).toMatchObject({
      column: advice.place.column,
      jewels: advice.place.jewels,
    });
    checked++;
  }
  expect(checked).toBe(300);
});

test('it knows nothing of the fallers to come', () => {
  const run = selfPlaying({ mode: 'classic', seed: 3, level: 0 });
  while (run.game.fallers < 30) run.step();
  for (const seed of [4, 5, 6]) {
    expect(hint({ ...run.game, setup: { ...run.game.setup, seed } })).toEqual(hint(run.game));
  }
});

test('autoplay stops at the number of fallers, and is marked as hinted', () => {
  expect(autoplay({ seed: 1, fallers: 150 })).toMatchObject({
    fallers: 150,
    over: false,
    hinted: true,
  });
});
