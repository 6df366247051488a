import { expect, it } from 'vitest';
import { bestPlace, placesIn } from './places.ts';
import { mentions, numbersIn, shapeOf, valuesIn } from './reading.ts';

const LABELS = { won: ['won', 'wins'], lost: ['lost', 'losses'] };

it.each([
  ['8,128 and 1_000', [8128, 1000]],
  ['6,28,496', [6, 28, 496]],
  ['0.5s, or 5e-05', [0.5, 0.00005]],
])('reads the numbers in %j', (text, numbers) => {
  expect(numbersIn(text)).toEqual(numbers);
});

it.each([
  'Won: 3, lost: 5',
  '3 wins 5 losses',
  'You won 3 games and lost 5',
  'Wins\n3\nLosses\n5',
  'Won | Lost\n 3  |  5',
  '5 lost (out of all), 3 won',
])('finds the labels in %j', (text) => {
  const values = valuesIn(text, LABELS).map(({ label, number }) => [label, number]);
  expect(Object.fromEntries(values)).toEqual({ won: 3, lost: 5 });
});

it('knows a percentage and its decimal places', () => {
  expect(valuesIn('33.25 %, 7 percent, 9')).toMatchObject([
    { isPercent: true, decimals: 2 },
    { isPercent: true, decimals: 0 },
    { isPercent: false },
  ]);
});

it('forgives a slip in a long word only', () => {
  expect(mentions('Iteratons: 5', ['iterations'])).toBe(true);
  expect(mentions('Last: 5', ['lost'])).toBe(false);
});

it('finds a value with no label by where it agrees', () => {
  const outputs = [
    ['Round 1', 'Purse 1'],
    ['Round 2', 'Careful: 2', 'Purse 7'],
  ].map((lines) => placesIn(lines, numbersIn, shapeOf));
  const { place, share } = bestPlace(outputs, ({ shown }, output) => shown === [1, 7][output]);
  expect([outputs[1].get(place).line, share]).toEqual(['Purse 7', 1]);
});
