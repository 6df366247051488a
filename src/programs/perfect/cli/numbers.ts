/** The verbs about single numbers, which may have thousands of digits. */
import type { FormatFlags } from '../../../terminal/command/options.ts';
import { note } from '../../../terminal/io/output.ts';
import { withProgress } from '../../../terminal/io/progress.ts';
import { report } from '../../../terminal/command/report.ts';
import { runJob, type ThreadFlags } from '../../../terminal/threads/run-job.ts';
import { formatTable } from '../../../terminal/io/table.ts';
import { classifyInSteps, endingOf } from '../engine/numbers/classify.ts';
import { firstJob } from '../engine/numbers/first.ts';
import { formatLong, isShortened } from '../wording/long-numbers.ts';

export type NumberFlags = FormatFlags & ThreadFlags;

export async function classifyVerb(number: string, flags: NumberFlags): Promise<void> {
  const result = await withProgress('Factoring', classifyInSteps({ number }));
  const factors = result.factors.map(
    ([prime, power]) => formatLong(prime) + (power > 1 ? `^${power}` : ''),
  );
  await report(flags, result, {
    lines: () => [
      `${formatLong(result.number)} is ${result.kind}.`,
      `Factors: ${factors.join(' × ') || 'none'}`,
      `Divisor sum: ${formatLong(result.divisorSum)}`,
      `Aliquot sequence: ${result.aliquot.map(formatLong).join(' → ')}`,
      endingOf(result.aliquot.map(BigInt))!,
    ],
  });
}

export async function firstVerb(count: string, flags: NumberFlags): Promise<void> {
  const { perfect } = await runJob(
    { label: 'Testing', thread: 'first', makeJob: firstJob },
    { ...flags, count },
  );
  const rows = perfect.map(({ exponent, digits, value }, place) => [
    place + 1,
    exponent,
    digits,
    formatLong(value),
  ]);
  await report(
    flags,
    { perfect },
    {
      rows: () => perfect,
      lines: () => formatTable([['', 'p', 'Digits', '2^(p−1) × (2^p − 1)'], ...rows]),
    },
  );
  if (!flags.json && !flags.csv && isShortened(perfect.at(-1)!.value))
    note('--json and --csv give every digit.');
}
