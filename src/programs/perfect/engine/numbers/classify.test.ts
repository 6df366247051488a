import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifyInSteps } from './classify.ts';
import { InputError, classify } from '../index.ts';

const euclid = (p) => 2n ** (p - 1n) * (2n ** p - 1n);
const factorsOf = (number) =>
  classify({ number })
    .factors.map(([prime, power]) => (power > 1 ? `${prime}^${power}` : prime))
    .join(' ');

test('the divisor sum and the kind follow the definition', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000 }), (number) => {
      let sum = 0;
      for (let divisor = 1; divisor < number; divisor++) if (number % divisor === 0) sum += divisor;
      const kind = ['deficient', 'perfect', 'abundant'][Math.sign(sum - number) + 1];
      expect(classify({ number })).toMatchObject({ divisorSum: String(sum), kind });
    }),
    { seed: 1, examples: [[1], [2], [945], [8128]] },
  );
});

test.each([
  ['1', '1', ''],
  ['a Carmichael number', '561', '3 11 17'],
  ['a strong pseudoprime to bases up to 7', '3215031751', '151 751 28351'],
  ['one to bases up to 31', '3825123056546413051', '149491 747451 34233211'],
  ['one to bases up to 37', '318665857834031151167461', '399165290221 798330580441'],
  ['2^53 + 1', '9007199254740993', '3 107 28059810762433'],
  ['a power of a prime', 1009n ** 7n, '1009^7'],
  ['the square of a large prime', 999_999_999_989n ** 2n, '999999999989^2'],
  ['two twelve-digit primes', 999_999_999_961n * 999_999_999_989n, '999999999961 999999999989'],
  ['the limit', '1e24', '2^24 5^24'],
])('%s is factored', (_, number, factors) => {
  expect(factorsOf(number)).toBe(factors);
});

test.each([
  ['at 0', 12, '12 16 15 9 4 3 1 0'],
  ['at a perfect number', 95, '95 25 6 6'],
  ['after a cycle', 12_496, '12496 14288 15472 14536 14264 12496'],
  ['past the limit', '1e24', '1000000000000000000000000 1499999925494194022373111'],
])('an aliquot sequence stops %s', (_, number, terms) => {
  expect(classify({ number }).aliquot.join(' ')).toBe(terms);
});

test('an aliquot sequence stops at 20 terms', () => {
  expect(classify({ number: 276 }).aliquot).toHaveLength(20);
});

test('a perfect number past the limit is known', () => {
  const number = euclid(521n);
  expect(classify({ number })).toMatchObject({ kind: 'perfect', divisorSum: String(number) });
  expect(factorsOf(number)).toBe(`2^520 ${2n ** 521n - 1n}`);
});

test('the proof for a giant pauses, so that it can show progress and be stopped', () => {
  const shares = [...classifyInSteps({ number: euclid(4423n) })];
  expect(shares.length).toBeGreaterThan(10);
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});

test.each([
  ['0', 0],
  ['a fraction', 2.5],
  ['a number that has lost digits', 2 ** 53],
  ['one past the limit', 10n ** 24n + 1n],
  ['Euclid’s pattern with a composite factor', euclid(67n)],
  ['the neighbour of a perfect giant', euclid(89n) + 2n],
])('%s is refused', (_, number) => {
  expect(() => classify({ number })).toThrow(InputError);
});
