import { isPrime, primesUpTo } from '../primes.ts';

const SMALL_PRIMES = primesUpTo(1000).map(BigInt);
const STEPS_IN_A_BATCH = 100;

/** Each prime and its power, the smallest prime first. */
export type Factors = [prime: bigint, power: number][];

export function factorise(number: bigint): Factors {
  const powers = new Map<bigint, number>();
  for (const prime of primesOf(number)) powers.set(prime, (powers.get(prime) ?? 0) + 1);
  return [...powers].sort(([one], [another]) => (one < another ? -1 : 1));
}

function primesOf(number: bigint): bigint[] {
  if (number === 1n) return [];
  if (isPrime(number)) return [number];
  let divisor = SMALL_PRIMES.find((prime) => number % prime === 0n) ?? number;
  for (let constant = 1n; divisor === number; constant++) divisor = pollardRho(number, constant);
  return [...primesOf(divisor), ...primesOf(number / divisor)];
}

/**
 * Pollard's rho finds a factor, here with Brent's way of spotting a cycle. The walk x → x² + c
 * repeats modulo a factor p after about √p steps, long before it does so modulo the number, and the
 * gap between two such steps is a multiple of p. Bad luck gives the number itself: try another c.
 */
function pollardRho(number: bigint, constant: bigint): bigint {
  let x = 2n;
  for (let cycleLength = 1; ; cycleLength *= 2) {
    const savedX = x;
    let gaps = 1n;
    for (let step = 1; step <= cycleLength; step++) {
      x = (x * x + constant) % number;
      gaps = (gaps * (x - savedX)) % number;
      // A greatest common divisor is slow, so it is taken of many gaps at once.
      if (step % STEPS_IN_A_BATCH !== 0 && cycleLength > STEPS_IN_A_BATCH) continue;
      const divisor = greatestCommonDivisor(gaps < 0n ? -gaps : gaps, number);
      if (divisor > 1n) return divisor;
    }
  }
}

function greatestCommonDivisor(one: bigint, another: bigint): bigint {
  return another === 0n ? one : greatestCommonDivisor(another, one % another);
}

/** Multiplying out (1 + 2 + 4)(1 + 7) gives each divisor of 2² × 7 once. */
export function divisorSumOf(number: bigint, factors: Factors): bigint {
  const primeSums = factors.map(
    ([prime, power]) => (prime ** BigInt(power + 1) - 1n) / (prime - 1n),
  );
  return primeSums.reduce((product, primeSum) => product * primeSum, 1n) - number;
}

/** The first of a number's divisors, from 1 up. */
export function smallestDivisors(factors: Factors, count: number): bigint[] {
  let divisors = [1n];
  for (const [prime, power] of factors) {
    const powers = Array.from(
      { length: Math.min(power + 1, count) },
      (_, exponent) => prime ** BigInt(exponent),
    );
    const products = divisors.flatMap((divisor) => powers.map((factor) => divisor * factor));
    divisors = products.sort((one, another) => (one < another ? -1 : 1)).slice(0, count);
  }
  return divisors;
}
