import type { FormatFlags } from '../../../terminal/options.ts';
import { print, printJson } from '../../../terminal/output.ts';
import { withProgress } from '../../../terminal/progress.ts';
import { printCsv } from '../../../terminal/table.ts';
import { countWords } from '../engine/count.ts';
import { parseGrid } from '../engine/grid.ts';
import { rotate } from '../engine/rotate.ts';
import { splitTyped } from '../word-list/word-list.ts';
import { formatCounts } from './counts.ts';
import { readPuzzle } from './grid-file.ts';

export async function countVerb(source: string, words: string[], as: FormatFlags): Promise<void> {
  const grid = await readPuzzle(source, parseGrid);
  const result = await withProgress('Counting', countWords(grid, splitTyped(words)));
  if (as.json) printJson(result);
  else if (as.csv) await printCsv(result.words);
  else print(formatCounts(result.words));
}

export async function rotateVerb(source: string, { json }: FormatFlags): Promise<void> {
  const result = await readPuzzle(source, rotate);
  if (json) printJson(result);
  else print(...result.grid);
}
