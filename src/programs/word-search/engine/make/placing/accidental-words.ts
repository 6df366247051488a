import { NO_WORD } from '../../solve/aho-corasick.ts';
import { NO_OWNER, type Board } from './board.ts';
import { EMPTY } from './encoded-words.ts';

/** A word that has formed by chance: a second copy of a listed word, or an offensive one. */
export interface AccidentalWord {
  first: number;
  last: number;
  axis: number;
  listed: boolean;
  onlyAvoided: boolean;
}

/** The accidental words that pass through a cell, in any of the eight directions. */
export function accidentalWordsThrough(board: Board, cell: number): AccidentalWord[] {
  const { letters, linkOwners, geometry } = board;
  const { forbidden, codes, listedCount, firstAvoided } = board.encoded;
  const accidents: AccidentalWord[] = [];
  geometry.axisSteps.forEach((step, axis) => {
    let last = cell;
    while (letters[last - step] !== EMPTY) last -= step;

    for (let state = 0; letters[last] !== EMPTY; last += step) {
      state = forbidden.read(state, codes[letters[last]!]!);
      for (
        let word = forbidden.firstWord(state);
        word !== NO_WORD;
        word = forbidden.nextWord(word)
      ) {
        const first = last - (forbidden.lengths[word]! - 1) * step;
        // What lies within one placed word is no accident, as "sun" does in "sunflower".
        const owner = linkOwners[axis]![first];
        const withinOneWord = owner !== NO_OWNER && owner === linkOwners[axis]![last - step];
        if (first <= cell && cell <= last && !withinOneWord) {
          accidents.push({
            first,
            last,
            axis,
            listed: word < listedCount,
            onlyAvoided: word >= firstAvoided,
          });
        }
      }
    }
  });
  return accidents;
}

/** When `lenient`, a word that is only avoided may stay. */
export function hasNoAccidentalWords(
  board: Board,
  cells: readonly number[],
  lenient = false,
): boolean {
  return cells.every((cell) =>
    accidentalWordsThrough(board, cell).every(({ onlyAvoided }) => lenient && onlyAvoided),
  );
}
