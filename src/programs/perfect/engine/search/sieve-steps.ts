/** The sieve at its plainest, for watching: one pair of divisors at a time. */
export interface Pair {
  small: number;
  large: number;
}

/** Every pair whose product is within the limit, in the order that the sieve visits them. */
export function pairsUpTo(limit: number): Pair[] {
  const pairs = [];
  for (let small = 2; small * small <= limit; small++) {
    for (let large = small; small * large <= limit; large++) pairs.push({ small, large });
  }
  return pairs;
}

/** The sums so far of the numbers from 1 on. Each but the first starts with the divisor 1. */
export function sumsAfter(pairs: Pair[], limit: number): number[] {
  const sums = Array.from({ length: limit }, (_, place) => Math.min(place, 1));
  for (const { small, large } of pairs) {
    sums[small * large - 1]! += small === large ? small : small + large;
  }
  return sums;
}
