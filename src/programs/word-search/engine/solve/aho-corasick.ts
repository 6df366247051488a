import { InputError } from '../../../../core/errors.ts';
import { foldCase } from '../letters.ts';
import { ROOT, Trie, type Spellings } from './trie.ts';

export const NO_WORD = -1;

/** The code of every letter that is in no word. */
const UNKNOWN_LETTER = 0;
/** How many steps are remembered. More would no longer fit the processor's cache. */
const CACHED_STEPS = 2 ** 19;
const MOST_CODES = 2 ** 16;

/**
 * The Aho–Corasick automaton: it finds all of its words in one reading of a line, however many they
 * are. A state is a node of their trie: the longest start of a word that the letters so far end with.
 */
export class AhoCorasick {
  /** Each word's length, by its index in the list that was given. */
  readonly lengths: Int32Array;
  readonly #spellings: Spellings;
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
  constructor(words: Iterable<readonly string[]>, wordCount: number, capacity: number) {
    this.lengths = new Int32Array(wordCount);
    this.#spellings = { letters: new Uint16Array(capacity), starts: new Int32Array(wordCount + 1) };
    let added = 0;
    for (const letters of words) this.#addWord(added++, letters);
    this.#trie = new Trie(this.#spellings);

    const { size, nodeOfWord, firstChild } = this.#trie;
    this.#firstWord = new Int32Array(size).fill(NO_WORD);
    this.#nextWord = new Int32Array(wordCount);
    nodeOfWord.forEach((state, word) => {
      this.#nextWord[word] = this.#firstWord[state]!;
      this.#firstWord[state] = word;
    });

    this.#failureLinks = new Int32Array(size);
    this.#cachedSteps = new Int32Array(Math.min(size * this.#codeCount, CACHED_STEPS)).fill(-1);
    for (let parent = ROOT, state = 1; state < size; state++) {
      while (firstChild[parent + 1]! <= state) parent++;
      this.#addFailureLink(parent, state);
    }
  }

  get stateCount(): number {
    return this.#trie.size;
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
    const { letters, starts } = this.#spellings;
    let [first, last] = [starts[word]!, starts[word + 1]! - 1];
    while (first < last) if (letters[first++] !== letters[last--]) return false;
    return true;
  }

  #follow(state: number, code: number): number {
    for (; ; state = this.#failureLinks[state]!) {
      const next = this.#trie.child(state, code);
      if (next !== ROOT || state === ROOT) return next;
    }
  }

  #addWord(word: number, spelling: readonly string[]): void {
    const { letters, starts } = this.#spellings;
    let at = starts[word]!;
    for (const letter of spelling)
      letters[at++] = this.#codes.get(letter) ?? this.#addLetter(letter);
    starts[word + 1] = at;
    this.lengths[word] = spelling.length;
  }

  #addLetter(letter: string): number {
    const code = this.#codes.get(foldCase(letter)) ?? this.#codeCount++;
    if (code === MOST_CODES)
      throw new InputError('The words have too many different letters. Split the list.');
    this.#codes.set(foldCase(letter), code).set(letter, code);
    return code;
  }

  #addFailureLink(parent: number, state: number): void {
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
