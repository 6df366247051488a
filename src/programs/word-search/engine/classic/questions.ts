/**
 * Seven questions about a word, answered with no `if` and no string method. We can only read left
 * to right, but we can turn the puzzle: one turn reads it downwards, two backwards, three upwards.
 */
import { lrOccurrences, rotatePuzzle } from './given-functions.ts';

function horizontalOccurrences(puzzle: string, word: string): number {
  return lrOccurrences(puzzle, word) + lrOccurrences(rotatePuzzle(rotatePuzzle(puzzle)), word);
}

/** The sum over the four directions. A palindrome counts in each. */
export function totalOccurrences(puzzle: string, word: string): number {
  return horizontalOccurrences(puzzle, word) + horizontalOccurrences(rotatePuzzle(puzzle), word);
}

export function inPuzzleHorizontal(puzzle: string, word: string): boolean {
  return horizontalOccurrences(puzzle, word) > 0;
}

export function inPuzzleVertical(puzzle: string, word: string): boolean {
  return inPuzzleHorizontal(rotatePuzzle(puzzle), word);
}

export function inPuzzle(puzzle: string, word: string): boolean {
  return inPuzzleHorizontal(puzzle, word) || inPuzzleVertical(puzzle, word);
}

/** Horizontally or vertically, but not both. False if the word is absent. */
export function inExactlyOneDimension(puzzle: string, word: string): boolean {
  return inPuzzleHorizontal(puzzle, word) !== inPuzzleVertical(puzzle, word);
}

/** No occurrence is vertical. True if the word is absent. */
export function allHorizontal(puzzle: string, word: string): boolean {
  return !inPuzzleVertical(puzzle, word);
}

/** At most one occurrence in all, and none horizontal. True if the word is absent. */
export function atMostOneVertical(puzzle: string, word: string): boolean {
  return totalOccurrences(puzzle, word) <= 1 && !inPuzzleHorizontal(puzzle, word);
}
