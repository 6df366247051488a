import * as questions from '../engine/classic/questions.ts';

export interface WantedFunction {
  name: string;
  /** What it returns. */
  returns: string;
  right: (puzzle: string, word: string) => number | boolean;
}

/** The functions that a student writes. */
export const FUNCTIONS: WantedFunction[] = [
  {
    name: 'total_occurrences',
    returns: 'the number of occurrences in all four directions',
    right: questions.totalOccurrences,
  },
  {
    name: 'in_puzzle_horizontal',
    returns: 'whether the word occurs horizontally',
    right: questions.inPuzzleHorizontal,
  },
  {
    name: 'in_puzzle_vertical',
    returns: 'whether the word occurs vertically',
    right: questions.inPuzzleVertical,
  },
  { name: 'in_puzzle', returns: 'whether the word occurs at all', right: questions.inPuzzle },
  {
    name: 'in_exactly_one_dimension',
    returns: 'whether it occurs horizontally or vertically, but not both',
    right: questions.inExactlyOneDimension,
  },
  {
    name: 'all_horizontal',
    returns: 'whether no occurrence is vertical',
    right: questions.allHorizontal,
  },
  {
    name: 'at_most_one_vertical',
    returns: 'whether it occurs at most once, and not horizontally',
    right: questions.atMostOneVertical,
  },
];

export function inPython(value: number | boolean): string {
  if (typeof value === 'number') return String(value);
  return value ? 'True' : 'False';
}
