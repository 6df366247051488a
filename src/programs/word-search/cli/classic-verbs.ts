import type { FormatFlags } from '../../../terminal/command/options.ts';
import { withProgress } from '../../../terminal/io/progress.ts';
import { report } from '../../../terminal/command/report.ts';
import { countWords } from '../engine/classic/count.ts';
import { parseGrid } from '../engine/grid.ts';
import { rotate } from '../engine/classic/rotate.ts';
import { splitTyped } from '../word-list/word-list.ts';
import { formatCounts } from './counts.ts';
import { readPuzzle } from './grid-file.ts';

export async function countVerb(
  source: string,
  words: string[],
  flags: FormatFlags,
): Promise<void> {
  const grid = await readPuzzle(source, parseGrid);
  const result = await withProgress('Counting', countWords(grid, splitTyped(words)));
  await report(flags, result, {
    lines: () => [formatCounts(result.words)],
    rows: () => result.words,
  });
}

export async function rotateVerb(source: string, flags: FormatFlags): Promise<void> {
  const result = await readPuzzle(source, rotate);
  await report(flags, result, { lines: () => result.grid });
}
