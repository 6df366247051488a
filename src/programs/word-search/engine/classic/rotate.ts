import { rotatePuzzle } from './given-functions.ts';

export interface RotateResult {
  grid: string[];
}

/** The rows of the puzzle, turned 90° to the left. */
export function rotate(puzzle: string): RotateResult {
  return { grid: rotatePuzzle(puzzle).split('\n') };
}
