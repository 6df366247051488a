import { NOBODY, type Board } from './board.ts';
import { NO_WORD } from '../../solve/aho-corasick.ts';
import { EMPTY } from './encoded-words.ts';

/** A word that has formed by chance: a listed word's double, or an offensive one. */
export interface Stray {
  first: number;
  last: number;
  axis: number;
  listed: boolean;
}

/** The strays that pass through a cell, in any of the eight directions. */
export function straysThrough(board: Board, cell: number): Stray[] {
  const { letters, owners, frame } = board;
  const { watched, codes, listedCount } = board.stock;
  const strays: Stray[] = [];
  frame.axisSteps.forEach((step, axis) => {
    let last = cell;
    while (letters[last - step] !== EMPTY) last -= step;

    for (let state = 0; letters[last] !== EMPTY; last += step) {
      state = watched.read(state, codes[letters[last]!]!);
      for (let word = watched.firstWord(state); word !== NO_WORD; word = watched.nextWord(word)) {
        const first = last - (watched.lengths[word]! - 1) * step;
        // A word itself is no stray, nor is "sun" in "sunflower", nor what "class" ends with.
        const owner = owners[axis]![first];
        const withinOneWord = owner !== NOBODY && owner === owners[axis]![last - step];
        if (first <= cell && cell <= last && !withinOneWord) {
          strays.push({ first, last, axis, listed: word < listedCount });
        }
      }
    }
  });
  return strays;
}

export function isClean(board: Board, cells: readonly number[]): boolean {
  return cells.every((cell) => straysThrough(board, cell).length === 0);
}
