import { finish, type Work } from '../../../../core/work.ts';
import { parseGrid, rotateGrid, type Grid } from '../grid.ts';
import { countInRows, foldGrid } from './given-functions.ts';

export interface WordCount {
  word: string;
  leftToRight: number;
  topToBottom: number;
  rightToLeft: number;
  bottomToTop: number;
  total: number;
  horizontal: boolean;
  vertical: boolean;
  found: boolean;
  exactlyOneDimension: boolean;
  allHorizontal: boolean;
  atMostOneVertical: boolean;
}

export interface CountResult {
  words: WordCount[];
}

/** Counts each word in the four classic directions, and answers the classic questions. */
export function count(puzzle: string, words: readonly string[]): CountResult {
  return finish(countWords(parseGrid(puzzle), words));
}

/** questions.ts defines these answers. This gives the same, but turns the grid only three times. */
export function* countWords(grid: Grid, words: readonly string[]): Work<CountResult> {
  const counts = words.map((): number[] => []);
  let turned = foldGrid(grid);
  for (let turn = 0; turn < 4; turn++) {
    if (turn > 0) turned = rotateGrid(turned);
    for (const [index, word] of words.entries()) {
      counts[index]!.push(countInRows(turned, word));
      yield (turn + index / words.length) / 4;
    }
  }
  return { words: words.map((word, index) => answer(word, counts[index]!)) };
}

function answer(word: string, counts: number[]): WordCount {
  const [leftToRight = 0, topToBottom = 0, rightToLeft = 0, bottomToTop = 0] = counts;
  const total = leftToRight + topToBottom + rightToLeft + bottomToTop;
  const horizontal = leftToRight + rightToLeft > 0;
  const vertical = topToBottom + bottomToTop > 0;
  return {
    word,
    leftToRight,
    topToBottom,
    rightToLeft,
    bottomToTop,
    total,
    horizontal,
    vertical,
    found: total > 0,
    exactlyOneDimension: horizontal !== vertical,
    allHorizontal: !vertical,
    atMostOneVertical: total <= 1 && !horizontal,
  };
}
