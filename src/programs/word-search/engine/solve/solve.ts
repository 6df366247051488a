import { parseDirections } from '../directions.ts';
import { parseGrid } from '../grid.ts';
import { toEntry, type Entry, type Match } from '../match.ts';
import { parseAccents, type Accents } from './comparison.ts';
import { Solver } from './solver.ts';

export interface SolveOptions {
  /** `easy`, `classic`, `all` (the default) or a list such as `e,s,se`. */
  directions?: string;
  /** With `strip`, `año` and `ano` are the same letters. The default is `keep`. */
  accents?: Accents;
}

export interface SolveResult {
  matches: Match[];
  missing: string[];
}

/** Every occurrence of the words in a puzzle, which is text with one row a line. */
export function solve(
  puzzle: string,
  words: readonly (string | Entry)[],
  options: SolveOptions = {},
): SolveResult {
  const directions = parseDirections(options.directions);
  const solver = new Solver(parseGrid(puzzle), words.map(toEntry), parseAccents(options.accents));
  const matches = Array.from(solver.search(directions), (rowMatches) =>
    solver.matchesOf(rowMatches),
  ).flat();
  return { matches, missing: solver.missing() };
}
