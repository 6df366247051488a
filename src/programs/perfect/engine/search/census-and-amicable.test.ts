import { expect, test } from 'vitest';
import reference from '../../../../../e2e/cases/perfect/reference.json';
import { divisorTotalTest } from './amicable.ts';
import { amicable, census, compare } from '../index.ts';

function divisorSum(number) {
  let sum = 0;
  for (let divisor = 1; divisor < number; divisor++) if (number % divisor === 0) sum += divisor;
  return sum;
}

test.each(reference.census)('the census up to $limit is that of PARI/GP', (expected) => {
  expect(census({ limit: expected.limit })).toEqual(expected);
});

test.each([1, 6, 11, 12, 944, 945])('the census up to %i follows the definition', (limit) => {
  const expected = { limit, abundant: 0, deficient: 0, perfect: 0 };
  for (let n = 1; n <= limit; n++) {
    expected[['deficient', 'perfect', 'abundant'][Math.sign(divisorSum(n) - n) + 1]]++;
  }
  expect(census({ limit })).toEqual(expected);
});

test('a last segment or chunk of one number is counted, as by PARI/GP', () => {
  expect(census({ limit: 131_073 })).toMatchObject({ abundant: 32_475, deficient: 98_594 });
  expect(census({ limit: 2_097_153 })).toMatchObject({ abundant: 519_094, deficient: 1_578_055 });
});

test.each([1, 219, 220, 283, 1184, 1_000_000])(
  'a pair counts when its smaller member is within %i',
  (limit) => {
    const pairs = reference.amicableTo1000000.filter(([smaller]) => smaller <= limit);
    expect(amicable({ limit })).toEqual({ limit, pairs });
  },
);

test('the check of a larger member takes its true total, and no other', () => {
  const sumsTo = divisorTotalTest(3000);
  for (let n = 1; n <= 3000; n++) {
    const total = n + divisorSum(n);
    const taken = [total - 1, total, total + 1, 2 * total].filter((tried) => sumsTo(n, tried));
    expect(taken, `for ${n}`).toEqual([total]);
  }
});

test('compare counts the iterations of each method', () => {
  expect(compare()).toEqual({
    limit: 10_000,
    methods: [
      { method: 'naive', iterations: 49_995_000 },
      { method: 'half', iterations: 25_000_000 },
      { method: 'sqrt', iterations: 651_750 },
      { method: 'sieve', iterations: 36_884 },
      { method: 'odd', iterations: 8463 },
    ],
  });
});

test('compare skips a method that would run for too long', () => {
  expect(compare({ limit: 3e7 }).methods).toEqual([
    ...['naive', 'half', 'sqrt'].map((method) => ({ method, iterations: null, skipped: true })),
    ...['sieve', 'odd'].map((method) => ({ method, iterations: expect.any(Number) })),
  ]);
});
