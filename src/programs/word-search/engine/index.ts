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
