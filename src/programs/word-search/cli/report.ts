import type { FormatFlags } from '../../../terminal/options.ts';
import { print, printJson } from '../../../terminal/output.ts';
import { BUILT_IN_PUZZLES, BUILT_IN_WORDS } from '../engine/built-in.ts';
import { count } from '../engine/count.ts';
import { formatCounts } from './counts.ts';

export function report({ json }: FormatFlags): void {
  const puzzles = Array.from(BUILT_IN_PUZZLES, ([name, puzzle]) => ({
    name,
    grid: puzzle.split('\n'),
    ...count(puzzle, BUILT_IN_WORDS),
  }));
  const sections = puzzles.map(({ name, grid, words }) =>
    [name, '', ...grid, '', formatCounts(words)].join('\n'),
  );
  if (json) printJson({ puzzles });
  else print(sections.join('\n\n'));
}
