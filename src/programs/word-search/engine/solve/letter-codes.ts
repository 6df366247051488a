import { InputError } from '../../../../core/errors.ts';
import { foldCase } from '../letters.ts';

/** The code of every letter that is in no word. */
const UNKNOWN_LETTER = 0;
const MOST_CODES = 2 ** 16;

/** Numbers the letters that it is given, from 1. A letter's code is the same in any letter case. */
export class LetterCodes {
  count = UNKNOWN_LETTER + 1;
  readonly #codes = new Map<string, number>();

  /** Gives the letter's code, which is a new one if it had none. */
  add(letter: string): number {
    const known = this.#codes.get(letter);
    if (known) return known;
    const folded = foldCase(letter);
    const code = this.#codes.get(folded) ?? this.count++;
    if (code === MOST_CODES)
      throw new InputError('The words have too many different letters. Split the list.');
    this.#codes.set(folded, code).set(letter, code);
    return code;
  }

  /** It remembers its answers, so it is for use once all letters have been added. */
  codeOf(letter: string): number {
    let code = this.#codes.get(letter);
    if (code === undefined)
      this.#codes.set(letter, (code = this.#codes.get(foldCase(letter)) ?? UNKNOWN_LETTER));
    return code;
  }
}
