import { Spellings, type Word } from './spellings.ts';
import { StepCache, UNKNOWN_STEP, stateAfter } from './step-cache.ts';
import { NO_WORD, ROOT, Trie } from './trie.ts';

export { NO_WORD };

/**
 * The Aho–Corasick automaton: it finds all of its words in one reading of a line, however many they
 * are. A state is a node of their trie: the longest start of a word that the letters so far end with.
 * A reading meets few of the states, so each is completed only when it is first reached.
 */
export class AhoCorasick {
  /** Each word's length, by its index in the list that was given. */
  readonly lengths: Int32Array;
  readonly cache: StepCache;

  readonly #spellings: Spellings;
  readonly #trie: Trie;
  readonly #isComplete: Uint8Array;
  /** Where to go on when no word continues: the next shorter state that the letters end with. */
  readonly #failureLinks: Int32Array;
  /** States that a step has just reached for the first time. */
  readonly #incomplete: number[] = [];

  /** `capacity` is at least the number of letters in all the words. */
  constructor(words: Iterable<Word>, wordCount: number, capacity: number) {
    this.#spellings = new Spellings(words, wordCount, capacity);
    this.lengths = this.#spellings.lengths;
    this.#trie = new Trie(this.#spellings);

    const states = this.#trie.capacity;
    this.#isComplete = new Uint8Array(states).fill(1, ROOT, ROOT + 1);
    this.#failureLinks = new Int32Array(states);
    this.cache = new StepCache(states, this.#spellings.codes.count);
  }

  /** Every state so far is below `stateCount`, which never passes `stateCapacity`. */
  get stateCount(): number {
    return this.#trie.size;
  }

  get stateCapacity(): number {
    return this.#trie.capacity;
  }

  /** A letter's number, which is the same in any letter case. */
  code(letter: string): number {
    return this.#spellings.codes.codeOf(letter);
  }

  /** The state after one more letter. Reading starts from state 0. */
  read(state: number, code: number): number {
    const step = this.cache.get(state, code);
    if (step !== UNKNOWN_STEP) return stateAfter(step);
    const next = this.#follow(state, code);
    this.cache.set(state, code, next, this.firstWord(next) !== NO_WORD);
    return next;
  }

  /** The longest word that has just ended. */
  firstWord(state: number): number {
    return this.#trie.firstWord[state]!;
  }

  /** The next word that ends whenever this one does. */
  nextWord(word: number): number {
    return this.#trie.nextWord[word]!;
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
      const step = this.cache.get(state, code);
      if (step !== UNKNOWN_STEP) {
        reached = stateAfter(step);
        break;
      }
      const child = this.#trie.child(state, code);
      if (this.#isComplete[child]) reached = child;
      else incomplete.push(child);
      if (reached !== ROOT || state === ROOT) break;
    }
    while (incomplete.length > 0) reached = this.#complete(incomplete.pop()!, reached);
    return reached;
  }

  #complete(state: number, failureLink: number): number {
    this.#isComplete[state] = 1;
    this.#failureLinks[state] = failureLink;
    this.#trie.open(state);

    // When "start" ends, so does "art": the failure link's words follow the state's own.
    const { firstWord, nextWord } = this.#trie;
    let last = firstWord[state]!;
    if (last === NO_WORD) firstWord[state] = firstWord[failureLink]!;
    else {
      while (nextWord[last] !== NO_WORD) last = nextWord[last]!;
      nextWord[last] = firstWord[failureLink]!;
    }
    return state;
  }
}
