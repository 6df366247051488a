import { foldCase } from '../letters.ts';
import { ROOT, Trie } from './trie.ts';

export const NO_WORD = -1;

/** The code of every letter that is in no word. */
const UNKNOWN_LETTER = 0;
/** How many steps are remembered. More would no longer fit the processor's cache. */
const CACHED_STEPS = 2 ** 19;

/**
 * The Aho–Corasick automaton: it finds all of its words in one reading of a line, however many they
 * are. A state is a node of their trie: the longest start of a word that the letters so far end with.
 */
export class AhoCorasick {
  /** Each word's length, by its index in the list that was given. */
  readonly lengths: number[] = [];
  /** The codes of all the words, end to end. */
  readonly #spellings: Int32Array;
  readonly #starts: number[] = [];
  readonly #codes = new Map<string, number>();
  #codeCount = UNKNOWN_LETTER + 1;

  readonly #trie: Trie;
  /** Where to go on when no word continues: the next shorter state that the letters end with. */
  readonly #failureLinks: Int32Array;
  /** For each state, the longest word that has just ended. */
  readonly #firstWord: Int32Array;
  /** For each word, the next that ends whenever it does. */
  readonly #nextWord: Int32Array;
  /** Steps already taken from the shortest states, where a reading spends nearly all its time. */
  readonly #cachedSteps: Int32Array;

  /** `capacity` is at least the number of letters in all the words. */
  constructor(words: Iterable<readonly string[]>, capacity: number) {
    this.#spellings = new Int32Array(capacity);
    for (const letters of words) this.#addWord(letters);

    this.#trie = new Trie(capacity);
    this.#firstWord = new Int32Array(capacity + 1).fill(NO_WORD);
    this.#nextWord = new Int32Array(this.lengths.length);
    this.#growTrie();

    const { size } = this.#trie;
    this.#failureLinks = new Int32Array(size);
    this.#cachedSteps = new Int32Array(Math.min(size * this.#codeCount, CACHED_STEPS)).fill(-1);
    for (let state = 1; state < size; state++) this.#addFailureLink(state);
  }

  /** A letter's number, which is the same in any letter case. */
  code(letter: string): number {
    let code = this.#codes.get(letter);
    if (code === undefined)
      this.#codes.set(letter, (code = this.#codes.get(foldCase(letter)) ?? UNKNOWN_LETTER));
    return code;
  }

  /** The state after one more letter. Reading starts from state 0. */
  read(state: number, code: number): number {
    const place = state * this.#codeCount + code;
    if (place >= this.#cachedSteps.length) return this.#follow(state, code);
    const known = this.#cachedSteps[place]!;
    return known >= 0 ? known : (this.#cachedSteps[place] = this.#follow(state, code));
  }

  firstWord(state: number): number {
    return this.#firstWord[state]!;
  }

  nextWord(word: number): number {
    return this.#nextWord[word]!;
  }

  isPalindrome(word: number): boolean {
    let first = this.#starts[word]!;
    let last = first + this.lengths[word]! - 1;
    while (first < last) if (this.#spellings[first++] !== this.#spellings[last--]) return false;
    return true;
  }

  #follow(state: number, code: number): number {
    for (; ; state = this.#failureLinks[state]!) {
      const next = this.#trie.child(state, code);
      if (next !== ROOT || state === ROOT) return next;
    }
  }

  #addWord(letters: readonly string[]): void {
    let at = (this.#starts.at(-1) ?? 0) + (this.lengths.at(-1) ?? 0);
    this.#starts.push(at);
    this.lengths.push(letters.length);
    for (const letter of letters)
      this.#spellings[at++] = this.#codes.get(letter) ?? this.#addLetter(letter);
  }

  #addLetter(letter: string): number {
    const code = this.#codes.get(foldCase(letter)) ?? this.#codeCount++;
    this.#codes.set(foldCase(letter), code).set(letter, code);
    return code;
  }

  /** All first letters, then all second letters, so that shorter states have lower numbers. */
  #growTrie(): void {
    const reached = new Int32Array(this.lengths.length);
    const growing = reached.map((_, word) => word);
    for (let depth = 0, count = growing.length; count > 0; depth++) {
      count = this.#growLevel(depth, growing.subarray(0, count), reached);
    }
  }

  /** Adds one letter of each word. Those with more to come move to the front, and are counted. */
  #growLevel(depth: number, words: Int32Array, reached: Int32Array): number {
    let count = 0;
    for (let n = 0; n < words.length; n++) {
      const word = words[n]!;
      const state = this.#trie.grow(reached[word]!, this.#spellings[this.#starts[word]! + depth]!);
      reached[word] = state;
      if (depth + 1 < this.lengths[word]!) words[count++] = word;
      else {
        this.#nextWord[word] = this.#firstWord[state]!;
        this.#firstWord[state] = word;
      }
    }
    return count;
  }

  #addFailureLink(state: number): void {
    const parent = this.#trie.parent[state]!;
    const failureLink =
      parent === ROOT ? ROOT : this.read(this.#failureLinks[parent]!, this.#trie.letter[state]!);
    this.#failureLinks[state] = failureLink;

    // When "start" ends, so does "art": the failure link's words follow the state's own.
    let last = this.firstWord(state);
    if (last === NO_WORD) this.#firstWord[state] = this.firstWord(failureLink);
    else {
      while (this.nextWord(last) !== NO_WORD) last = this.nextWord(last);
      this.#nextWord[last] = this.firstWord(failureLink);
    }
  }
}
