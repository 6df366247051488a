/** The two functions that the assignment gives. All of questions.ts is built from them. */
import { formatGrid, parseGrid, rotateGrid } from '../grid.ts';
import { foldCase, lettersOf } from '../letters.ts';

/** The puzzle turned 90° to the left. */
export function rotatePuzzle(puzzle: string): string {
  return formatGrid(rotateGrid(parseGrid(puzzle)));
}

/** The number of cells from which the word reads left to right. */
export function lrOccurrences(puzzle: string, word: string): number {
  const letters = lettersOf(word).map(foldCase);
  let count = 0;
  for (const row of parseGrid(puzzle).map((cells) => cells.map(foldCase))) {
    for (let start = 0; start + letters.length <= row.length; start++) {
      let matched = 0;
      while (matched < letters.length && row[start + matched] === letters[matched]) matched++;
      if (matched === letters.length) count++;
    }
  }
  return count;
}
