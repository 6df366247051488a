export { InputError } from '../../../core/errors.ts';
export { count, type CountResult, type WordCount } from './count.ts';
export { lrOccurrences, rotatePuzzle } from './puzzle.ts';
export {
  allHorizontal,
  atMostOneVertical,
  inExactlyOneDimension,
  inPuzzle,
  inPuzzleHorizontal,
  inPuzzleVertical,
  totalOccurrences,
} from './questions.ts';
export { rotate, type RotateResult } from './rotate.ts';
export { make, type MakeResult, type Puzzle } from './make.ts';
export type { Entry, Match } from './match.ts';
export type { MakeOptions } from './order.ts';
export { solve, type SolveOptions, type SolveResult } from './solve.ts';
