/** Five ways to sum the divisors of a run of numbers, from the slowest to the fastest. */

export const METHOD_NAMES = ['naive', 'half', 'sqrt', 'sieve', 'odd'] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

export type Sums = Uint32Array | Float64Array;

interface Method {
  /**
   * Sets `sums[i]` to the sum of the divisors of `first + i * step`, leaving out that number itself.
   * Returns how many times its inner loop ran.
   */
  sumDivisors(first: number, sums: Sums): number;
  /** How many numbers to sum at a time. */
  segmentLength: number;
  /** 2 for a method that sums only the odd numbers. */
  step?: 2;
}

export const METHODS: Record<MethodName, Method> = {
  naive: { sumDivisors: (first, sums) => tryEach(first, sums, (n) => n - 1), segmentLength: 4 },
  half: { sumDivisors: (first, sums) => tryEach(first, sums, (n) => n / 2), segmentLength: 4 },
  sqrt: { sumDivisors: tryPairs, segmentLength: 256 },
  sieve: { sumDivisors: sieve, segmentLength: 131_072 },
  odd: { sumDivisors: sieveOdd, segmentLength: 131_072, step: 2 },
};

/** Divides n by every number up to the last that could be a divisor. */
function tryEach(first: number, sums: Sums, lastToTry: (n: number) => number): number {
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
function tryPairs(first: number, sums: Sums): number {
  let iterations = 0;
  for (let n = first; n < first + sums.length; n++) {
    let sum = n === 1 ? 0 : 1;
    for (let small = 2; small * small <= n; small++) {
      iterations++;
      if (n % small === 0) sum += small * small === n ? small : small + n / small;
    }
    sums[n - first] = sum;
  }
  return iterations;
}

/** Multiplies instead of dividing: each pair is added to its product, so no try is wasted. */
function sieve(first: number, sums: Sums): number {
  const last = first + sums.length - 1;
  let iterations = 0;
  sums.fill(1);
  if (first === 1) sums[0] = 0;
  for (let small = 2; small * small <= last; small++) {
    const large = Math.max(small, Math.ceil(first / small));
    const place = small * large - first;
    iterations += addPairs(sums, place, small, small + large, 1);
    // A square's root has just been added twice.
    if (large === small) sums[place]! -= small;
  }
  return iterations;
}

/** An odd number has only odd divisors, so three pairs in four are left out. `first` is odd. */
function sieveOdd(first: number, sums: Sums): number {
  const last = first + 2 * (sums.length - 1);
  let iterations = 0;
  sums.fill(1);
  if (first === 1) sums[0] = 0;
  for (let small = 3; small * small <= last; small += 2) {
    const least = Math.max(small, Math.ceil(first / small));
    const large = least % 2 === 1 ? least : least + 1;
    const place = (small * large - first) / 2;
    iterations += addPairs(sums, place, small, small + large, 2);
    if (large === small) sums[place]! -= small;
  }
  return iterations;
}

/**
 * At each next multiple of `small`, its partner is `step` more. The first loop does four iterations in
 * a turn, and `| 0` keeps it in integers: together they save a third of the time.
 */
function addPairs(sums: Sums, from: number, small: number, pairSum: number, step: number): number {
  const { length } = sums;
  let iterations = 0;
  let place = from | 0;
  for (; place < length - 3 * small; place = (place + 4 * small) | 0) {
    const sum = pairSum + step * iterations;
    sums[place]! += sum;
    sums[(place + small) | 0]! += sum + step;
    sums[(place + 2 * small) | 0]! += sum + 2 * step;
    sums[(place + 3 * small) | 0]! += sum + 3 * step;
    iterations += 4;
  }
  for (; place < length; place += small) sums[place]! += pairSum + step * iterations++;
  return iterations;
}
