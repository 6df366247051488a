import { parseChoice, parseCount } from '../../../core/parse.ts';
import { finish, type Work } from '../../../core/work.ts';
import { refuseIfTooSlow } from './cost.ts';
import { METHODS, METHOD_NAMES, type MethodName } from './methods.ts';

const LIMITS = { min: 1, max: 1e10 };

export interface SearchOptions {
  /** The last number to try: 10,000 unless given. */
  limit?: number;
  /** The sieve unless given. */
  method?: MethodName;
}

export interface SearchResult {
  limit: number;
  method: MethodName;
  perfect: number[];
  /** How many times the method's inner loop ran. */
  iterations: number;
}

/** Discovers the perfect numbers up to a limit by summing the divisors of every number. */
export function findPerfect(options: SearchOptions = {}): SearchResult {
  return finish(search(options));
}

/** The same search, a segment at a time, so its memory is the same at any limit. */
export function* search(options: SearchOptions): Work<SearchResult> {
  const limit = parseCount(options.limit ?? 10_000, 'The limit', LIMITS);
  const name = parseChoice(options.method ?? 'sieve', 'The method', METHOD_NAMES);
  refuseIfTooSlow(name, limit);

  const method = METHODS[name];
  const segment = new Float64Array(Math.min(method.segmentLength, limit));
  const perfect: number[] = [];
  let iterations = 0;
  for (let first = 1; first <= limit; first += segment.length) {
    if (first > 1) yield first / limit;
    const sums = segment.subarray(0, limit - first + 1);
    iterations += method.sumDivisors(first, sums);
    perfect.push(...perfectAmong(first, sums));
  }
  return { limit, method: name, perfect, iterations };
}

function perfectAmong(first: number, sums: Float64Array): number[] {
  const perfect = [];
  for (let place = 0; place < sums.length; place++) {
    if (sums[place] === first + place) perfect.push(first + place);
  }
  return perfect;
}
