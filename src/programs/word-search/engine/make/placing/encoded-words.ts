import { alphabetFor } from '../alphabets.ts';

import { AhoCorasick } from '../../solve/aho-corasick.ts';
import { offensiveWords } from '../offensive.ts';
import type { Spelling } from '../spelling.ts';
import type { WordToHide } from '../words-to-hide.ts';

/** Letters are numbered from 1, which leaves 0 for an empty cell. */
export const EMPTY = 0;

/** All that goes into a grid, as numbered letters. Every copy of a puzzle shares one stock. */
export interface EncodedWords {
  /** The letter for each number. */
  letters: string[];
  /** Words are numbered from 1 too, so the first is blank. */
  words: number[][];
  message: number[];
  /** The letters of the words that a plain alphabet lacks, such as Ñ. */
  extraLetters: number[];
  /** The listed words and then the offensive ones, each forwards and backwards. */
  forbidden: AhoCorasick;
  /** How many of the watched words are listed ones. */
  listedCount: number;
  /** The watched lexicon's code for each letter's number. */
  codes: number[];
}

export function encodeWords(
  words: WordToHide[],
  message: string[],
  spelling: Spelling,
): EncodedWords {
  const own = new Set([...words.flatMap(({ letters }) => letters), ...message]);
  const alphabet = alphabetFor([...own], spelling);
  const letters = ['', ...new Set([...alphabet, ...own])];
  const numbers = new Map(letters.map((letter, number) => [letter, number]));
  const numbered = (text: string[]): number[] => text.map((letter) => numbers.get(letter)!);

  const offensive = offensiveWords(letters, spelling.language);
  const spellings = [...words.map((word) => word.letters), ...offensive];
  const bothWays = spellings.flatMap((word) => [word, word.toReversed()]);
  const capacity = bothWays.reduce((sum, word) => sum + word.length, 0);
  const forbidden = new AhoCorasick(bothWays, capacity);

  return {
    letters,
    words: [[], ...words.map((word) => numbered(word.letters))],
    message: numbered(message),
    extraLetters: numbered([...own].filter((letter) => !alphabet.includes(letter))),
    forbidden,
    listedCount: 2 * words.length,
    codes: letters.map((letter) => forbidden.code(letter)),
  };
}
