import fc from 'fast-check';
import { expect, test } from 'vitest';
import { predictIterations } from './cost.ts';
import { findPerfect } from '../index.ts';
import { METHODS, METHOD_NAMES } from './methods.ts';

function sums(method, first, length) {
  const segment = new Float64Array(length);
  METHODS[method].sumDivisors(first, segment);
  return [...segment];
}

test.each([
  ['naive', 49_995_000],
  ['half', 25_000_000],
  ['sqrt', 651_750],
  ['sieve', 36_884],
  ['odd', 8463],
])('%s finds the four in %i iterations', (method, iterations) => {
  const perfect = [6, 28, 496, 8128];
  expect(findPerfect({ method })).toEqual({ limit: 10_000, method, perfect, iterations });
});

test('the sieve agrees with plain division', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 1, max: 60 }), (first, n) => {
      expect(sums('sieve', first, n)).toEqual(sums('naive', first, n));
    }),
  );
});

test('the sieve is exact beyond 32 bits', () => {
  expect(sums('sieve', 8_589_869_056, 1)).toEqual([8_589_869_056]);
  expect(sums('sieve', 1e10 - 19, 20)).toEqual(sums('sqrt', 1e10 - 19, 20));
});

test.each([1, 45, 1e10 - 41])(
  'the odd sieve agrees with it on the odd numbers from %i',
  (first) => {
    expect(sums('odd', first, 20)).toEqual(
      sums('sieve', first, 40).filter((_, place) => place % 2 === 0),
    );
  },
);

test.each(METHOD_NAMES)('%s tries the limit itself', (method) => {
  const found = [1, 5, 6, 27, 28].map((limit) => findPerfect({ limit, method }).perfect);
  expect(found).toEqual([[], [], [6], [6], [6, 28]]);
});

test.each(METHOD_NAMES)('the cost of %s is predicted exactly, across segments', (method) => {
  const limit = METHODS[method].segmentLength * 2 + 1;
  expect(BigInt(findPerfect({ limit, method }).iterations)).toBe(predictIterations(method, limit));
});
