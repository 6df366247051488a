import { expect, test } from 'vitest';
import { playGame } from './game.ts';
import { play } from './index.ts';

test('of all 18 draws, staying wins 6 and switching the other 12', () => {
  const wins = (choice) =>
    Array.from({ length: 18 }, (_, n) => playGame(choice, { below: () => n }));
  expect(wins('stay').filter(Boolean)).toHaveLength(6);
  expect(wins('switch')).toEqual(wins('stay').map((won) => !won));
});

test('wins scatter round two thirds as chance does', () => {
  const spread = Math.sqrt((100_000 * 2) / 9);
  const errors = Array.from(
    { length: 40 },
    (_, seed) => (play({ choice: 'switch', seed }).wins - 200_000 / 3) / spread,
  );
  const chiSquare = errors.reduce((sum, error) => sum + error ** 2, 0);
  // With 40 degrees of freedom, 99% of samples lie between these.
  expect(chiSquare).toBeGreaterThan(20.7);
  expect(chiSquare).toBeLessThan(66.8);
});
