import { report } from '../../../terminal/command/report.ts';
import { runJob, type ThreadFlags } from '../../../terminal/threads/run-job.ts';
import { searchJob, type SearchOptions, type SearchResult } from '../engine/search/search.ts';
import { formatSearch } from '../wording/search.ts';

export interface ClassicFlags extends SearchOptions, ThreadFlags {
  json?: boolean;
}

export async function timedSearch(
  flags: ClassicFlags,
  label: string,
): Promise<SearchResult & { seconds: number }> {
  const started = performance.now();
  const result = await runJob({ label, thread: 'search', makeJob: searchJob }, flags);
  return { ...result, seconds: Math.round((performance.now() - started) * 1000) / 1e6 };
}

export async function classic(flags: ClassicFlags): Promise<void> {
  const result = await timedSearch(flags, 'Summing divisors');
  await report(flags, result, { lines: () => formatSearch(result) });
}
