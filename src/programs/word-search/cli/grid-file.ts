import { MEGABYTE, parseFile } from '../../../terminal/files.ts';
import { BUILT_IN_PUZZLES } from '../engine/built-in.ts';

/** Room for the largest grid, in two-byte letters with a separator after each. */
const MAX_BYTES = 50 * MEGABYTE;

/** Hands `parse` the text of a built-in puzzle or a file. */
export async function readPuzzle<Result>(
  source: string,
  parse: (puzzle: string) => Result,
): Promise<Result> {
  const builtIn = BUILT_IN_PUZZLES.get(source);
  return builtIn === undefined ? parseFile(source, MAX_BYTES, parse) : parse(builtIn);
}
