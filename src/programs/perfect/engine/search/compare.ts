import { isAffordable } from './cost.ts';
import { METHOD_NAMES, type MethodName } from './methods.ts';
import { findPerfect } from './search.ts';
import { parseLimit, type LimitOptions } from './range-job.ts';

/** The classic assignment gives more credit for each of these that a count at 10,000 is under. */
export const ITERATION_MARKS = [48_500_000, 24_900_000, 16_000_000];

export interface CompareResult {
  limit: number;
  /** A method that would run for too long is skipped, and has no count. */
  methods: { method: MethodName; iterations: number | null; skipped?: true }[];
}

/** Runs each method, and counts their iterations. */
export function compare(options: LimitOptions = {}): CompareResult {
  const limit = parseLimit(options);
  const methods = METHOD_NAMES.map((method) =>
    isAffordable(method, limit)
      ? { method, iterations: findPerfect({ limit, method }).iterations }
      : { method, iterations: null, skipped: true as const },
  );
  return { limit, methods };
}
