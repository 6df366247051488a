import { doubled } from '../../../../core/typed-arrays.ts';
import { NO_WORD, type AhoCorasick } from './aho-corasick.ts';

/** Which words are left out, because an earlier direction has listed the same cells. */
export type Skipped = 'none' | 'single letters' | 'palindromes';

const NOT_MET = 0;
const EMPTY_LIST = 1;

/**
 * Turns a row's states into its matches. The first time that it meets a state it copies that state's
 * words into one short list, so the few states that are common lie close together in memory.
 */
export class MatchLister {
  count = 0;
  words: Int32Array = new Int32Array(1024);
  columns: Int32Array = new Int32Array(1024);
  /** Flags each word that has been listed. */
  readonly found: Uint8Array;

  readonly #automaton: AhoCorasick;
  #skipped: Skipped = 'none';
  /** Where each state's list starts in `#lists`. Each list ends with `NO_WORD`. */
  readonly #listOfState: Int32Array;
  #lists: Int32Array = new Int32Array(1024).fill(NO_WORD);
  #listsEnd = EMPTY_LIST + 1;
  /** The columns of a row at which a word may end. */
  readonly #candidates: Int32Array;

  constructor(automaton: AhoCorasick, width: number) {
    this.#automaton = automaton;
    this.found = new Uint8Array(automaton.lengths.length);
    this.#listOfState = new Int32Array(automaton.stateCapacity);
    this.#candidates = new Int32Array(width);
  }

  skip(skipped: Skipped): void {
    if (skipped === this.#skipped) return;
    this.#skipped = skipped;
    this.#listOfState.fill(NOT_MET, 0, this.#automaton.stateCount);
    this.#listsEnd = EMPTY_LIST + 1;
  }

  list(states: Int32Array): void {
    const candidateCount = this.#findCandidates(states);
    let count = 0;
    for (let n = 0; n < candidateCount; n++) {
      const column = this.#candidates[n]!;
      const state = states[column]!;
      let at = this.#listOfState[state]! || this.#addList(state);
      for (let word; (word = this.#lists[at]!) !== NO_WORD; at++) {
        if (count === this.words.length) this.#makeRoom();
        this.words[count] = word;
        this.columns[count++] = column;
      }
    }
    this.count = count;
  }

  #findCandidates(states: Int32Array): number {
    const candidates = this.#candidates;
    const listOfState = this.#listOfState;
    let count = 0;
    for (let column = 1; column < states.length - 1; column++) {
      // Adding 0 or 1 is quicker than an `if` whose outcome the processor cannot guess.
      candidates[count] = column;
      count += Number(listOfState[states[column]!] !== EMPTY_LIST);
    }
    return count;
  }

  #addList(state: number): number {
    const automaton = this.#automaton;
    const start = this.#listsEnd;
    for (let word = automaton.firstWord(state); word !== NO_WORD; word = automaton.nextWord(word)) {
      if (this.#isSkipped(word)) continue;
      this.found[word] = 1;
      this.#append(word);
    }
    if (this.#listsEnd === start) return (this.#listOfState[state] = EMPTY_LIST);
    this.#append(NO_WORD);
    return (this.#listOfState[state] = start);
  }

  #isSkipped(word: number): boolean {
    if (this.#skipped === 'palindromes') return this.#automaton.isPalindrome(word);
    return this.#skipped === 'single letters' && this.#automaton.lengths[word] === 1;
  }

  #append(word: number): void {
    if (this.#listsEnd === this.#lists.length) this.#lists = doubled(this.#lists);
    this.#lists[this.#listsEnd++] = word;
  }

  #makeRoom(): void {
    this.words = doubled(this.words);
    this.columns = doubled(this.columns);
  }
}
