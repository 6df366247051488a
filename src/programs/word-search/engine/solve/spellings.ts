import { ASCII_SIZE } from '../ascii.ts';
import { lettersOf, gridForm } from '../letters.ts';
import { LetterCodes } from './letter-codes.ts';

/** A word as it was written, or the letters that it has already been split into. */
export type Word = string | readonly string[];

const NOT_MET = 0;
const PUNCTUATION = -1;

/** Words as numbered letters, end to end. Word n runs from `starts[n]` up to `starts[n + 1]`. */
export class Spellings {
  readonly codes = new LetterCodes();
  readonly letters: Uint16Array;
  readonly starts: Int32Array;
  readonly lengths: Int32Array;
  readonly #asciiCodes = new Int32Array(ASCII_SIZE);

  /** `capacity` is at least the number of letters in all the words. */
  constructor(words: Iterable<Word>, wordCount: number, capacity: number) {
    this.letters = new Uint16Array(capacity);
    this.starts = new Int32Array(wordCount + 1);
    this.lengths = new Int32Array(wordCount);
    let added = 0;
    for (const word of words) this.#add(added++, word);
  }

  isPalindrome(word: number): boolean {
    let first = this.starts[word]!;
    let last = this.starts[word + 1]! - 1;
    while (first < last) if (this.letters[first++] !== this.letters[last--]) return false;
    return true;
  }

  #add(index: number, word: Word): void {
    const start = this.starts[index]!;
    const length =
      typeof word === 'string'
        ? this.#writeAscii(word, start) || this.#write(lettersOf(word), start)
        : this.#write(word, start);
    this.lengths[index] = length;
    this.starts[index + 1] = start + length;
  }

  /** Gives how many letters it wrote. */
  #write(letters: readonly string[], start: number): number {
    for (let n = 0; n < letters.length; n++) this.letters[start + n] = this.codes.add(letters[n]!);
    return letters.length;
  }

  /** Does the same without splitting the word, which is far quicker. It gives 0 if that is not ASCII. */
  #writeAscii(word: string, start: number): number {
    let end = start;
    for (let n = 0; n < word.length; n++) {
      const unit = word.charCodeAt(n);
      if (unit >= ASCII_SIZE) return 0;
      if (this.#asciiCodes[unit] === NOT_MET) this.#meet(word[n]!);
      const code = this.#asciiCodes[unit]!;
      if (code !== PUNCTUATION) this.letters[end++] = code;
    }
    return end - start;
  }

  #meet(character: string): void {
    const code = gridForm(character) ? this.codes.add(character) : PUNCTUATION;
    this.#asciiCodes[character.charCodeAt(0)] = code;
  }
}
