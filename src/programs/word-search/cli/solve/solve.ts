import { InputError } from '../../../../core/errors.ts';
import type { FormatFlags } from '../../../../terminal/command/options.ts';
import { interruptible } from '../../../../terminal/io/interruptible.ts';
import { drained, note } from '../../../../terminal/io/output.ts';
import { Progress, withProgress } from '../../../../terminal/io/progress.ts';
import { parseDirections } from '../../engine/directions.ts';
import { MEGABYTES } from '../../engine/file-sizes.ts';
import { parseCompactGrid, type CompactGrid } from '../../engine/grid.ts';
import { missedForAccents } from '../../engine/solve/accent-misses.ts';
import { parseAccents } from '../../engine/solve/comparison.ts';
import { MAX_WORDS_TO_FIND, Solver } from '../../engine/solve/solver.ts';
import { describeAccentMisses } from '../../wording/accent-misses.ts';
import { readPuzzle } from '../grid-file.ts';
import { readEntries, type WordsFlags } from '../words-file.ts';
import type { MatchOutput } from './match-output.ts';

/** An `await` costs more than searching a short row. */
const ROWS_BETWEEN_PAUSES = 16;
const LIMITS = { megabytes: MEGABYTES.wordsToFind, words: MAX_WORDS_TO_FIND };

export interface SolveFlags extends WordsFlags, FormatFlags {
  directions?: string;
  accents?: string;
}

export async function solveVerb(source: string, typed: string[], flags: SolveFlags): Promise<void> {
  if (source === '-' && flags.words === '-') {
    throw new InputError('Standard input can hold the grid or the words. Put the other in a file.');
  }
  const directions = parseDirections(flags.directions);
  const accents = parseAccents(flags.accents);
  const grid = await readPuzzle(source, parseCompactGrid);
  const entries = await readEntries(typed, flags, LIMITS);
  const solver = await interruptible(() => new Solver(grid, entries, accents));
  const output = await chooseOutput(flags, solver, grid);

  const progress = new Progress('Searching');
  for (const rowMatches of solver.search(directions)) {
    output.add(rowMatches);
    if (rowMatches.row % ROWS_BETWEEN_PAUSES !== 1) continue;
    await drained();
    await progress.show(rowMatches.progress);
  }
  await progress.stop();
  const missing = solver.missing();
  output.end(missing);

  if (accents === 'strip') return;
  const words = await withProgress('Checking accents', missedForAccents(grid, missing, directions));
  if (words.length > 0)
    note(`${describeAccentMisses(words)} To ignore accents, add --accents strip.`);
}

async function chooseOutput(
  flags: FormatFlags,
  solver: Solver,
  grid: CompactGrid,
): Promise<MatchOutput> {
  if (flags.json) return (await import('./json-output.ts')).jsonOutput(solver);
  if (flags.csv) return (await import('./csv-output.ts')).csvOutput(solver);
  return (await import('./text-output.ts')).textOutput(solver, grid);
}
