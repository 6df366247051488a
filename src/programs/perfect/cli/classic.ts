import { formatCount } from '../../../core/format.ts';
import { print, printJson } from '../../../terminal/output.ts';
import { withProgress } from '../../../terminal/progress.ts';
import { search, type SearchOptions } from '../engine/search.ts';

export interface ClassicFlags extends SearchOptions {
  json?: boolean;
}

export async function classic(flags: ClassicFlags): Promise<void> {
  const started = performance.now();
  const result = await withProgress('Summing divisors', search(flags));
  const seconds = Math.round((performance.now() - started) * 1000) / 1e6;

  if (flags.json) printJson({ ...result, seconds });
  else {
    print(
      `Perfect numbers up to ${formatCount(result.limit)}: ${result.perfect.join(', ') || 'none'}`,
      `Running time: ${seconds.toFixed(3)} seconds`,
      `Inner loop iterations: ${formatCount(result.iterations)}`,
    );
  }
}
