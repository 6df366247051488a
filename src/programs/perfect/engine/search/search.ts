import { runOnThisThread, type Job } from '../../../../core/job.ts';
import { parseChoice } from '../../../../core/parse.ts';
import { METHOD_NAMES, type MethodName, type Sums } from './methods.ts';
import { parseLimit, rangeJob, type LimitOptions } from './range-job.ts';

export interface SearchOptions extends LimitOptions {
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
  return runOnThisThread(searchJob(options));
}

export function searchJob(options: SearchOptions): Job<unknown, SearchResult> {
  const limit = parseLimit(options);
  const method = parseChoice(options.method ?? 'sieve', 'The method', METHOD_NAMES);
  const perfect: number[] = [];
  return rangeJob({
    limit,
    method,
    inspect: perfectAmong,
    record: (found) => perfect.push(...found),
    result: (iterations) => ({ limit, method, perfect, iterations }),
  });
}

function perfectAmong(first: number, sums: Sums): number[] {
  const perfect = [];
  for (let place = 0; place < sums.length; place++) {
    if (sums[place] === first + place) perfect.push(first + place);
  }
  return perfect;
}
