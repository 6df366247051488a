/** A dictionary has far more words than a small grid can hold. Ruling most out saves their memory. */
import { STEPS } from '../directions.ts';
import type { Grid } from '../grid.ts';
import { foldCase } from '../letters.ts';

const START_LENGTH = 4;
const MOST_CELLS = 40_000;

/** Gives a quick test that every word in the grid passes, and most others fail. */
export function possibleWordTest(grid: Grid, wordCount: number): (letters: string[]) => boolean {
  const cells = grid.length * grid[0]!.length;
  if (cells > MOST_CELLS || wordCount < cells) return () => true;

  const starts = new Set<string>();
  grid.forEach((letters, row) => {
    for (const column of letters.keys()) {
      for (const { down, across } of Object.values(STEPS)) {
        const run = Array.from(
          { length: START_LENGTH },
          (_, n) => grid[row + n * down]?.[column + n * across] ?? '',
        );
        starts.add(startOf(run));
      }
    }
  });
  return (letters) => letters.length < START_LENGTH || starts.has(startOf(letters));
}

function startOf(letters: string[]): string {
  let start = '';
  for (let n = 0; n < START_LENGTH; n++) start += foldCase(letters[n]!);
  return start;
}
