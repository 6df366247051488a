import { expect, test } from 'vitest';
import { InputError, play } from '../index.ts';

const against = (opponent, letters, seed = 1) =>
  play({ opponent, seed, moves: [...letters].map((s) => (s === 's' ? 'steal' : 'deal')) });

test.each([
  ['a deal ends a run of steals', 'always-deal', 'ssdss', 450, 50],
  ["the third steal wipes that game's take too", 'always-deal', 'dsss', 0, 50],
  ['the run starts afresh after a wipe', 'always-deal', 'sssss', 200, 0],
  ['a second wipe comes at the sixth', 'always-deal', 'ssssss', 0, 0],
  ['the rule does not bind the computer', 'always-steal', 'dddd', 0, 400],
])('%s', (_, opponent, moves, player, computer) => {
  expect(against(opponent, moves).totals).toEqual({ player, computer });
});

test('the random opponent steals half the time, from its first move on', () => {
  const firsts = Array.from({ length: 2000 }, (_, seed) => against('random', 'd', seed));
  expect(firsts.filter(({ totals }) => totals.player === 0).length / 2000).toBeCloseTo(0.5, 1);
});

test('an eleventh game is refused', () => {
  expect(() => against('random', 'd'.repeat(11))).toThrow(InputError);
});
