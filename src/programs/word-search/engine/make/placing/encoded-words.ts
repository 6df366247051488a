/** The search compares letters millions of times, so it works on numbers in place of text. */
import { AhoCorasick } from '../../solve/aho-corasick.ts';
import { alphabetFor } from '../alphabets.ts';
import { offensiveWords } from '../offensive.ts';
import type { PuzzleSettings } from '../settings.ts';

/** Letters are numbered from 1, which leaves 0 for an empty cell. */
export const EMPTY = 0;

/** All that goes into a grid, as numbered letters. Every copy of a puzzle shares it. */
export interface EncodedWords {
  /** The letter for each number. */
  letters: string[];
  /** Words are numbered from 1 too, so the first is blank. */
  words: number[][];
  message: number[];
  spreadMessage: boolean;
  /** Letters such as Ñ, which would give their words away if the filler had none. */
  extraLetters: number[];
  /** What must not appear by chance: the listed words and then the offensive ones, both ways. */
  forbidden: AhoCorasick;
  /** How many of the forbidden words are the user's own, counting each forwards and backwards. */
  listedCount: number;
  /** The forbidden words from this one on are only avoided, and may stay in a tight grid. */
  firstAvoided: number;
  /** For each letter's number, its code in `forbidden`. */
  codes: number[];
}

export function encodeWords(settings: PuzzleSettings): EncodedWords {
  const { words, messageLetters, spreadMessage, spelling } = settings;
  const own = new Set([...words.flatMap(({ letters }) => letters), ...messageLetters]);
  const alphabet = alphabetFor([...own], spelling);
  const letters = ['', ...new Set([...alphabet, ...own])];
  const numbers = new Map(letters.map((letter, number) => [letter, number]));
  const numbered = (text: string[]): number[] => text.map((letter) => numbers.get(letter)!);

  const { banned, avoided } = offensiveWords(letters, spelling.language);
  const forwards = [...words.map((word) => word.letters), ...banned, ...avoided];
  const bothWays = forwards.flatMap((word) => [word, word.toReversed()]);
  const capacity = bothWays.reduce((sum, word) => sum + word.length, 0);
  const forbidden = new AhoCorasick(bothWays, bothWays.length, capacity);

  return {
    letters,
    words: [[], ...words.map((word) => numbered(word.letters))],
    message: numbered(messageLetters),
    spreadMessage,
    extraLetters: numbered([...own].filter((letter) => !alphabet.includes(letter))),
    forbidden,
    listedCount: 2 * words.length,
    firstAvoided: 2 * (words.length + banned.length),
    codes: letters.map((letter) => forbidden.code(letter)),
  };
}
