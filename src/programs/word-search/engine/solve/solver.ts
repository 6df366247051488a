import { InputError } from '../../../../core/errors.ts';
import { formatCount } from '../../../../core/format.ts';
import type { Work } from '../../../../core/work.ts';
import { STEPS, opposite, type Direction } from '../directions.ts';
import type { Grid } from '../grid.ts';
import { lettersOf } from '../letters.ts';
import { matchAt, type Entry, type Match } from '../match.ts';
import { AhoCorasick, NO_WORD } from './aho-corasick.ts';
import { possibleWordTest } from './possible-words.ts';

export const MAX_WORDS_TO_FIND = 1_000_000;

/** It stands in for a word that has been ruled out, so that the others keep their numbers. */
const IN_NO_GRID = ['\0'];

/** The words that end in one row. There may be millions in all, so they are bare numbers. */
export interface RowMatches {
  direction: Direction;
  row: number;
  count: number;
  /** Indexes into the solver's entries, and the columns where they end. The next row reuses both. */
  words: number[];
  columns: number[];
  /** The share of the search that is done. */
  progress: number;
}

/** Finds every occurrence of any number of words, reading each cell once in each direction. */
export class Solver {
  readonly entries: Entry[];
  readonly height: number;
  readonly width: number;
  readonly #automaton: AhoCorasick;
  readonly #rows: Int32Array[];
  readonly #found: Uint8Array;

  constructor(grid: Grid, entries: readonly Entry[]) {
    this.entries = withoutRepeats(entries);
    this.height = grid.length;
    this.width = grid[0]!.length;
    this.#found = new Uint8Array(this.entries.length);
    const capacity = this.entries.reduce((letters, { word }) => letters + word.length, 0);
    this.#automaton = new AhoCorasick(spellings(this.entries, grid), this.entries.length, capacity);
    this.#rows = grid.map((letters) => this.#encode(letters));
  }

  get lengths(): Int32Array {
    return this.#automaton.lengths;
  }

  *search(directions: readonly Direction[]): Generator<RowMatches> {
    const [words, columns]: [number[], number[]] = [[], []];
    for (const [turn, direction] of directions.entries()) {
      const skipped = this.#listedBefore(direction, directions.slice(0, turn));
      for (const { row, states, share } of this.#readRows(direction)) {
        const progress = (turn + share) / directions.length;
        const rowMatches: RowMatches = { direction, row, count: 0, words, columns, progress };
        this.#listMatches(rowMatches, states, skipped);
        yield rowMatches;
      }
    }
  }

  /** How often each entry occurs in one direction. It takes no longer however often that is. */
  *count(direction: Direction): Work<Int32Array> {
    const automaton = this.#automaton;
    const visits = new Int32Array(automaton.stateCount);
    for (const { states, share } of this.#readRows(direction)) {
      for (const state of states) visits[state]!++;
      yield share;
    }
    const counts = new Int32Array(this.entries.length);
    visits.forEach((times, state) => {
      let word = times > 0 ? automaton.firstWord(state) : NO_WORD;
      for (; word !== NO_WORD; word = automaton.nextWord(word)) counts[word]! += times;
    });
    return counts;
  }

  matchesOf({ direction, row, count, words, columns }: RowMatches): Match[] {
    const { down, across } = STEPS[direction];
    return words.slice(0, count).map((word, match) => {
      const back = this.lengths[word]! - 1;
      const start = { row: row - down * back, column: columns[match]! - across * back };
      return matchAt(this.entries[word]!, start, direction, back + 1);
    });
  }

  /** The words that the search has not met. */
  missing(): string[] {
    return this.entries.filter((_, word) => !this.#found[word]).map(({ word }) => word);
  }

  #encode(letters: readonly string[]): Int32Array {
    const codes = new Int32Array(letters.length);
    for (let n = 0; n < codes.length; n++) codes[n] = this.#automaton.code(letters[n]!);
    return codes;
  }

  /** Flags the words whose cells an earlier direction has listed: palindromes and single letters. */
  #listedBefore(direction: Direction, earlier: Direction[]): Uint8Array {
    const isReturn = earlier.includes(opposite(direction));
    const listed = new Uint8Array(this.entries.length);
    this.lengths.forEach((length, word) => {
      if (length === 1 ? earlier.length > 0 : isReturn && this.#automaton.isPalindrome(word))
        listed[word] = 1;
    });
    return listed;
  }

  /** Reads all lines of one direction together, a row at a time, and gives each cell's state. */
  *#readRows(direction: Direction): Generator<{ row: number; states: Int32Array; share: number }> {
    const { height, width } = this;
    const { down, across } = STEPS[direction];
    let [before, states] = [new Int32Array(width + 2), new Int32Array(width + 2)];
    for (let swept = 0; swept < height; swept++) {
      const row = down < 0 ? height - swept : swept + 1;
      this.#readRow(this.#rows[row - 1]!, across, down === 0 ? states : before, states);
      yield { row, states, share: swept / height };
      [before, states] = [states, before];
    }
  }

  #readRow(codes: Int32Array, across: number, behind: Int32Array, states: Int32Array): void {
    for (let swept = 0; swept < codes.length; swept++) {
      const column = across < 0 ? codes.length - swept : swept + 1;
      states[column] = this.#automaton.read(behind[column - across]!, codes[column - 1]!);
    }
  }

  #listMatches(rowMatches: RowMatches, states: Int32Array, skipped: Uint8Array): void {
    const automaton = this.#automaton;
    for (let column = 1; column <= this.width; column++) {
      let word = automaton.firstWord(states[column]!);
      for (; word !== NO_WORD; word = automaton.nextWord(word)) {
        if (skipped[word]) continue;
        this.#found[word] = 1;
        rowMatches.words[rowMatches.count] = word;
        rowMatches.columns[rowMatches.count++] = column;
      }
    }
  }
}

/** One word at a time, so that a long list is never held as letters. */
function* spellings(entries: readonly Entry[], grid: Grid): Generator<string[]> {
  const isPossible = possibleWordTest(grid, entries.length);
  for (const { word } of entries) {
    const letters = lettersOf(word);
    yield isPossible(letters) ? letters : IN_NO_GRID;
  }
}

function withoutRepeats(entries: readonly Entry[]): Entry[] {
  if (entries.length === 0) throw new InputError('There are no words. Give at least one.');
  if (entries.length > MAX_WORDS_TO_FIND) {
    throw new InputError(`The limit is ${formatCount(MAX_WORDS_TO_FIND)} words. Split the list.`);
  }
  const seen = new Set<string>();
  return entries.filter(({ word }) => !seen.has(word) && seen.add(word));
}
