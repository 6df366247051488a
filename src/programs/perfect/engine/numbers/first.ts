import { runOnThisThread, type Job } from '../../../../core/job.ts';
import { parseCount } from '../../../../core/parse.ts';
import { euclidNumber, givesMersennePrime } from './mersenne.ts';
import { primesUpTo } from '../primes.ts';

export const COUNTS = { min: 1, max: 24 };
const SMALL_COUNT = 15;

/** How far the search is ready to go. It stops as soon as it has enough. */
export const LAST_EXPONENT = 20_000;

export interface FirstOptions {
  count: number | string;
}

export interface FirstResult {
  perfect: { exponent: number; digits: number; value: string }[];
}

/** Finds the first even perfect numbers by the Lucas–Lehmer test. */
export function first(options: FirstOptions): FirstResult {
  const { perfect } = runOnThisThread(firstJob(options));
  return { perfect };
}

/** Its result also tells the last exponent that was tried. */
export function firstJob(options: FirstOptions): Job<boolean, FirstResult & { tried: number }> {
  const count = parseCount(options.count, 'The count of perfect numbers', COUNTS);
  const exponents = primesUpTo(LAST_EXPONENT);
  const perfect: FirstResult['perfect'] = [];
  let done = 0;
  return {
    chunks: exponents.length,
    isSmall: count <= SMALL_COUNT,
    work: (chunk) => givesMersennePrime(exponents[chunk]!),
    add(isPerfect) {
      const exponent = exponents[done++]!;
      if (!isPerfect) return;
      const value = String(euclidNumber(exponent));
      perfect.push({ exponent, digits: value.length, value });
    },
    progress: () => perfect.length / count,
    result: () => ({ perfect: [...perfect], tried: exponents[done - 1] ?? 1 }),
  };
}
