import { parseFile } from '../../../terminal/io/reading.ts';
import { BUILT_IN_PUZZLES } from '../engine/classic/built-in.ts';
import { MEGABYTES } from '../engine/file-sizes.ts';

/** Hands `parse` the text of a built-in puzzle or a file. */
export async function readPuzzle<Result>(
  source: string,
  parse: (puzzle: string) => Result,
): Promise<Result> {
  const builtIn = BUILT_IN_PUZZLES.get(source);
  return builtIn === undefined ? parseFile(source, MEGABYTES.grid, parse) : parse(builtIn);
}
