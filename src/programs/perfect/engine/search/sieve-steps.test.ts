import { expect, test } from 'vitest';
import { classify } from '../numbers/classify.ts';
import { findPerfect } from './search.ts';
import { pairsUpTo, sumsAfter } from './sieve-steps.ts';

test('the sieve that is watched takes the real one’s steps, and reaches the true sums', () => {
  const pairs = pairsUpTo(100);
  expect(pairs).toHaveLength(findPerfect({ limit: 100 }).iterations);
  expect(sumsAfter(pairs, 100)).toEqual(
    Array.from({ length: 100 }, (_, place) => Number(classify({ number: place + 1 }).divisorSum)),
  );
});
