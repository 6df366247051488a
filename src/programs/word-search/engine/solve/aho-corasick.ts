import { Spellings, type Word } from './spellings.ts';
import { NO_WORD, ROOT, Trie } from './trie.ts';

export { NO_WORD };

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
  readonly #isComplete: Uint8Array;
  /** Where to go on when no word continues: the next shorter state that the letters end with. */
  readonly #failureLinks: Int32Array;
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

    const states = this.#trie.capacity;
    this.#isComplete = new Uint8Array(states).fill(1, ROOT, ROOT + 1);
    this.#failureLinks = new Int32Array(states);
    this.#cachedSteps = new Int32Array(Math.min(states * this.#codeCount, CACHED_STEPS));
    this.#cachedSteps.fill(UNKNOWN);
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
    const step = across < 0 ? -1 : 1;
    const last = codes.length - 2;
    const end = across < 0 ? 0 : last + 1;
    for (let column = across < 0 ? last : 1; ; column += step) {
      column = this.#readWhileCached(codes, across, behind, states, column, step, end);
      if (column === end) return;
      states[column] = this.read(behind[column - across]!, codes[column]!);
    }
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

  /** Gives the column at which it stopped. A loop that calls nothing compiles to far quicker code. */
  #readWhileCached(
    codes: Int32Array,
    across: number,
    behind: Int32Array,
    states: Int32Array,
    column: number,
    step: number,
    end: number,
  ): number {
    const steps = this.#cachedSteps;
    const codeCount = this.#codeCount;
    for (; column !== end; column += step) {
      const place = behind[column - across]! * codeCount + codes[column]!;
      if (place >= steps.length) break;
      if ((states[column] = steps[place]!) === UNKNOWN) break;
    }
    return column;
  }

  /**
   * Follows failure links, and notes where the letter leads from each. The first of those states is
   * the answer, and each is the failure link of the one before.
   */
  #follow(state: number, code: number): number {
    const incomplete = this.#incomplete;
    let reached = ROOT;
    for (; ; state = this.#failureLinks[state]!) {
      const place = state * this.#codeCount + code;
      const known = place < this.#cachedSteps.length ? this.#cachedSteps[place]! : UNKNOWN;
      const child = known === UNKNOWN ? this.#trie.child(state, code) : known;
      if (this.#isComplete[child]) reached = child;
      else incomplete.push(child);
      if (known !== UNKNOWN || reached !== ROOT || state === ROOT) break;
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
