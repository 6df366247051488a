/** Four ways to sum the divisors of a run of numbers, from the slowest to the fastest. */

export const METHOD_NAMES = ['naive', 'half', 'sqrt', 'sieve'] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

export interface Method {
  /**
   * Sets `sums[i]` to the sum of the divisors of `first + i`, leaving out that number itself.
   * Returns how many times its inner loop ran.
   */
  sumDivisors(first: number, sums: Float64Array): number;
  /** How many numbers to sum between one report of progress and the next. */
  segmentLength: number;
}

export const METHODS: Record<MethodName, Method> = {
  naive: { sumDivisors: (first, sums) => tryEach(first, sums, (n) => n - 1), segmentLength: 64 },
  half: { sumDivisors: (first, sums) => tryEach(first, sums, (n) => n / 2), segmentLength: 64 },
  sqrt: { sumDivisors: tryPairs, segmentLength: 2048 },
  sieve: { sumDivisors: sieve, segmentLength: 131_072 },
};

/** Divides n by every number up to the last that could be a divisor. */
function tryEach(first: number, sums: Float64Array, lastToTry: (n: number) => number): number {
  let iterations = 0;
  for (let n = first; n < first + sums.length; n++) {
    const last = lastToTry(n);
    let sum = 0;
    for (let divisor = 1; divisor <= last; divisor++) {
      iterations++;
      if (n % divisor === 0) sum += divisor;
    }
    sums[n - first] = sum;
  }
  return iterations;
}

/** Divisors come in pairs, and the smaller of a pair is at most √n. */
function tryPairs(first: number, sums: Float64Array): number {
  let iterations = 0;
  for (let n = first; n < first + sums.length; n++) {
    let sum = n === 1 ? 0 : 1;
    for (let small = 2; small * small <= n; small++) {
      iterations++;
      if (n % small === 0) sum += pairSum(small, n / small);
    }
    sums[n - first] = sum;
  }
  return iterations;
}

/** Multiplies instead of dividing: each pair is added to its product, so no try is wasted. */
function sieve(first: number, sums: Float64Array): number {
  const last = first + sums.length - 1;
  let iterations = 0;
  sums.fill(1);
  if (first === 1) sums[0] = 0;
  for (let small = 2; small * small <= last; small++) {
    let large = Math.max(small, Math.ceil(first / small));
    for (let place = small * large - first; place < sums.length; place += small) {
      iterations++;
      sums[place]! += pairSum(small, large++);
    }
  }
  return iterations;
}

/** The root of a square pairs with itself, and counts once. */
function pairSum(small: number, large: number): number {
  return small === large ? small : small + large;
}
