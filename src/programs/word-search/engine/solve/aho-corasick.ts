import { Spellings, type Word } from './spellings.ts';
import { ROOT, Trie } from './trie.ts';

export const NO_WORD = -1;

const UNKNOWN = -1;
/** How many steps are remembered. More would no longer fit the processor's cache. */
const CACHED_STEPS = 2 ** 20;

/**
 * The Aho–Corasick automaton: it finds all of its words in one reading of a line, however many they
 * are. A state is a node of their trie: the longest start of a word that the letters so far end with.
 * A reading meets few of the states, so each is completed only when it is first reached.
 */
export class AhoCorasick {
  /** Each word's length, by its index in the list that was given. */
  readonly lengths: Int32Array;
  readonly #spellings: Spellings;
  readonly #codeCount: number;

  readonly #trie: Trie;
  /** Where to go on when no word continues: the next shorter state that the letters end with. */
  readonly #failureLinks: Int32Array;
  /** For each state, the longest word that has just ended. */
  readonly #firstWord: Int32Array;
  /** For each word, the next that ends whenever it does. It is never a longer one. */
  readonly #nextWord: Int32Array;
  /** Steps already taken from the shortest states, where a reading spends nearly all its time. */
  readonly #cachedSteps: Int32Array;
  /** States that a step has just reached for the first time. */
  readonly #incomplete: number[] = [];

  /** `capacity` is at least the number of letters in all the words. */
  constructor(words: Iterable<Word>, wordCount: number, capacity: number) {
    this.#spellings = new Spellings(words, wordCount, capacity);
    this.lengths = this.#spellings.lengths;
    this.#codeCount = this.#spellings.codes.count;
    this.#trie = new Trie(this.#spellings);

    const { size, nodeOfWord } = this.#trie;
    this.#firstWord = new Int32Array(size).fill(NO_WORD);
    this.#nextWord = new Int32Array(wordCount);
    nodeOfWord.forEach((state, word) => {
      this.#nextWord[word] = this.#firstWord[state]!;
      this.#firstWord[state] = word;
    });
    this.#failureLinks = new Int32Array(size).fill(UNKNOWN, ROOT + 1);
    this.#cachedSteps = new Int32Array(Math.min(size * this.#codeCount, CACHED_STEPS));
    this.#cachedSteps.fill(UNKNOWN);
  }

  get stateCount(): number {
    return this.#trie.size;
  }

  /** A letter's number, which is the same in any letter case. */
  code(letter: string): number {
    return this.#spellings.codes.codeOf(letter);
  }

  /** The state after one more letter. Reading starts from state 0. */
  read(state: number, code: number): number {
    const place = state * this.#codeCount + code;
    if (place >= this.#cachedSteps.length) return this.#follow(state, code);
    const known = this.#cachedSteps[place]!;
    return known === UNKNOWN ? (this.#cachedSteps[place] = this.#follow(state, code)) : known;
  }

  /**
   * The same for each cell of a row, which goes on from the state of the cell behind it. That is in
   * `behind`, `across` columns back. All three arrays have a blank at each end.
   */
  readRow(codes: Int32Array, across: number, behind: Int32Array, states: Int32Array): void {
    const steps = this.#cachedSteps;
    const codeCount = this.#codeCount;
    const step = across < 0 ? -1 : 1;
    const end = across < 0 ? 0 : codes.length - 1;
    for (let column = across < 0 ? codes.length - 2 : 1; column !== end; column += step) {
      const state = behind[column - across]!;
      const place = state * codeCount + codes[column]!;
      const known = place < steps.length ? steps[place]! : UNKNOWN;
      states[column] = known === UNKNOWN ? this.read(state, codes[column]!) : known;
    }
  }

  firstWord(state: number): number {
    return this.#firstWord[state]!;
  }

  nextWord(word: number): number {
    return this.#nextWord[word]!;
  }

  isPalindrome(word: number): boolean {
    return this.#spellings.isPalindrome(word);
  }

  /**
   * Follows failure links, and notes where the letter leads from each. The first of those states is
   * the answer, and each is the failure link of the one before.
   */
  #follow(state: number, code: number): number {
    const incomplete = this.#incomplete;
    let reached = ROOT;
    for (; ; state = this.#failureLinks[state]!) {
      const child = this.#trie.child(state, code);
      if (this.#failureLinks[child] === UNKNOWN) incomplete.push(child);
      else reached = child;
      if (reached !== ROOT || state === ROOT) break;
    }
    while (incomplete.length > 0) reached = this.#complete(incomplete.pop()!, reached);
    return reached;
  }

  #complete(state: number, failureLink: number): number {
    this.#failureLinks[state] = failureLink;

    // When "start" ends, so does "art": the failure link's words follow the state's own.
    let last = this.firstWord(state);
    if (last === NO_WORD) this.#firstWord[state] = this.firstWord(failureLink);
    else {
      while (this.nextWord(last) !== NO_WORD) last = this.nextWord(last);
      this.#nextWord[last] = this.firstWord(failureLink);
    }
    return state;
  }
}
