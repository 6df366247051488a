import { STEPS, type Direction } from '../directions.ts';
import { NO_WORD, type AhoCorasick } from './aho-corasick.ts';
import { UNKNOWN_STEP, stateAfter, wordEndsAfter } from './step-cache.ts';

/**
 * Reads all lines of one direction together, a row at a time, so that memory is read in order. Each
 * cell goes on from the state of the cell behind it. Every row has a blank at each end.
 */
export class Sweep {
  /** For the row just read: each cell's state, and the columns where words end, from the left. */
  states: Int32Array;
  readonly wordEnds: Int32Array;
  wordEndCount = 0;

  readonly #automaton: AhoCorasick;
  readonly #across: number;
  /** The states of the row before, or the same row if the lines run along it. */
  #behind: Int32Array;
  /** The order in which a row's columns are read. */
  readonly #first: number;
  readonly #end: number;
  readonly #stride: number;

  constructor(automaton: AhoCorasick, width: number, direction: Direction) {
    const { down, across } = STEPS[direction];
    this.states = new Int32Array(width + 2);
    this.wordEnds = new Int32Array(width);
    this.#automaton = automaton;
    this.#across = across;
    this.#behind = down === 0 ? this.states : new Int32Array(width + 2);
    this.#first = direction === 'w' ? width : 1;
    this.#end = direction === 'w' ? 0 : width + 1;
    this.#stride = direction === 'w' ? -1 : 1;
  }

  readRow(codes: Uint16Array): void {
    const older = this.#behind;
    this.#behind = this.states;
    this.states = older;
    this.wordEndCount = 0;
    this.#readCells(codes);
    if (this.#stride < 0) this.wordEnds.subarray(0, this.wordEndCount).reverse();
  }

  #readCells(codes: Uint16Array): void {
    let column = this.#first;
    while ((column = this.#readWhileCached(codes, column)) !== this.#end) {
      this.#readCell(codes, column);
      column += this.#stride;
    }
  }

  #readCell(codes: Uint16Array, column: number): void {
    const state = this.#automaton.read(this.#behind[column - this.#across]!, codes[column]!);
    this.states[column] = state;
    if (this.#automaton.firstWord(state) !== NO_WORD) this.wordEnds[this.wordEndCount++] = column;
  }

  /** Does the same while the steps are known, with no call to make, and gives where it stopped. */
  #readWhileCached(codes: Uint16Array, column: number): number {
    const { steps, codeCount } = this.#automaton.cache;
    const { states, wordEnds } = this;
    const behind = this.#behind;
    const across = this.#across;
    const stride = this.#stride;
    const end = this.#end;
    let count = this.wordEndCount;
    for (; column !== end; column += stride) {
      const place = behind[column - across]! * codeCount + codes[column]!;
      if (place >= steps.length) break;
      const step = steps[place]!;
      if (step === UNKNOWN_STEP) break;
      states[column] = stateAfter(step);
      // Adding 0 or 1 is quicker than an `if` whose outcome the processor cannot guess.
      wordEnds[count] = column;
      count += wordEndsAfter(step);
    }
    this.wordEndCount = count;
    return column;
  }
}
