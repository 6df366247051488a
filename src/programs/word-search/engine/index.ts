export { InputError } from '../../../core/errors.ts';
export { count, type CountResult, type WordCount } from './classic/count.ts';
export { lrOccurrences, rotatePuzzle } from './classic/given-functions.ts';
export {
  allHorizontal,
  atMostOneVertical,
  inExactlyOneDimension,
  inPuzzle,
  inPuzzleHorizontal,
  inPuzzleVertical,
  totalOccurrences,
} from './classic/questions.ts';
export { rotate, type RotateResult } from './classic/rotate.ts';
export { make, type MakeResult } from './make/make.ts';
export type { Entry, Match, Puzzle } from './match.ts';
export type { MakeOptions } from './make/settings.ts';
export { solve, type SolveOptions, type SolveResult } from './solve/solve.ts';
