import { fold } from './letters.ts';
import { ROOT, Trie } from './trie.ts';

export const NO_WORD = -1;

/**
 * Spots all of its words in one reading of a line, however many they are (Aho and Corasick, 1975).
 * A state is the longest start of a word that the letters read so far end with.
 */
export class Lexicon {
  /** Each word's length, by its index in the list that was given. */
  readonly lengths: number[] = [];
  readonly #trie: Trie;
  readonly #codes = new Map<string, number>();
  /** The next shorter state that the same letters end with. */
  readonly #fallback: Int32Array;
  /** For each state, the longest word that has just ended. */
  readonly #firstWord: Int32Array;
  /** For each word, the next that ends whenever it does. */
  readonly #nextWord: number[] = [];

  /** `capacity` is at least the number of letters in all the words. */
  constructor(words: Iterable<readonly string[]>, capacity: number) {
    this.#trie = new Trie(capacity);
    this.#firstWord = new Int32Array(capacity + 1).fill(NO_WORD);
    for (const letters of words) this.#add(letters);
    this.#fallback = new Int32Array(this.#trie.size);
    for (const state of this.#shortestFirst()) this.#link(state);
  }

  /** A letter's number, which is the same in any letter case. */
  code(letter: string): number {
    const known = this.#codes.get(letter);
    if (known !== undefined) return known;
    const folded = fold(letter);
    const code = this.#codes.get(folded) ?? this.#codes.size;
    this.#codes.set(folded, code).set(letter, code);
    return code;
  }

  /** The state after one more letter. Reading starts from state 0. */
  read(state: number, code: number): number {
    for (;;) {
      const next = this.#trie.child(state, code);
      if (next !== ROOT || state === ROOT) return next;
      state = this.#fallback[state]!;
    }
  }

  firstWord(state: number): number {
    return this.#firstWord[state]!;
  }

  nextWord(word: number): number {
    return this.#nextWord[word]!;
  }

  #add(letters: readonly string[]): void {
    let state = ROOT;
    for (const letter of letters) state = this.#trie.grow(state, this.code(letter));
    this.#nextWord.push(this.#firstWord[state]!);
    this.#firstWord[state] = this.lengths.push(letters.length) - 1;
  }

  #shortestFirst(): number[] {
    const { size, parent } = this.#trie;
    const depth = new Int32Array(size);
    const levels: number[][] = [[]];
    for (let state = 1; state < size; state++) {
      depth[state] = depth[parent[state]!]! + 1;
      (levels[depth[state]!] ??= []).push(state);
    }
    return levels.flat();
  }

  #link(state: number): void {
    const parent = this.#trie.parent[state]!;
    const fallback =
      parent === ROOT ? ROOT : this.read(this.#fallback[parent]!, this.#trie.letter[state]!);
    this.#fallback[state] = fallback;

    // When "start" ends, so does "art": the fallback's words follow the state's own.
    let last = this.firstWord(state);
    if (last === NO_WORD) this.#firstWord[state] = this.firstWord(fallback);
    else {
      while (this.nextWord(last) !== NO_WORD) last = this.nextWord(last);
      this.#nextWord[last] = this.firstWord(fallback);
    }
  }
}
