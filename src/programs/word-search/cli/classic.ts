import type { FormatFlags } from '../../../terminal/command/options.ts';
import { report } from '../../../terminal/command/report.ts';
import { BUILT_IN_PUZZLES, BUILT_IN_WORDS } from '../engine/classic/built-in.ts';
import { count } from '../engine/classic/count.ts';
import { formatCounts } from './counts.ts';

export async function classic(flags: FormatFlags): Promise<void> {
  const puzzles = Array.from(BUILT_IN_PUZZLES, ([name, puzzle]) => ({
    name,
    grid: puzzle.split('\n'),
    ...count(puzzle, BUILT_IN_WORDS),
  }));
  const sections = puzzles.map(({ name, grid, words }) =>
    [name, '', ...grid, '', formatCounts(words)].join('\n'),
  );
  await report(flags, { puzzles }, { lines: () => [sections.join('\n\n')] });
}
