import { InputError } from '../../../core/errors.ts';
import { formatCount } from '../../../core/format.ts';
import { STEPS, opposite, type Direction } from './directions.ts';
import type { Grid } from './grid.ts';
import { fold, lettersOf } from './letters.ts';
import { Lexicon, NO_WORD } from './lexicon.ts';
import { matchAt, type Entry, type Match } from './match.ts';

const MAX_WORDS = 1_000_000;

/** The words that end in one row. There may be millions in all, so they are bare numbers. */
export interface Finds {
  direction: Direction;
  row: number;
  /** Indexes into the solver's entries, each with the column of its last letter. */
  words: number[];
  columns: number[];
  /** The share of the search that is done. */
  progress: number;
}

/** Finds every occurrence of any number of words, reading each cell once in each direction. */
export class Solver {
  readonly entries: Entry[];
  readonly #lexicon: Lexicon;
  readonly #rows: Int32Array[];
  readonly #found: Uint8Array;
  readonly #isPalindrome: Uint8Array;

  constructor(grid: Grid, entries: readonly Entry[]) {
    this.entries = withoutRepeats(entries);
    this.#found = new Uint8Array(this.entries.length);
    this.#isPalindrome = new Uint8Array(this.entries.length);
    const capacity = this.entries.reduce((letters, { word }) => letters + word.length, 0);
    const lexicon = new Lexicon(this.#spellings(), capacity);
    this.#lexicon = lexicon;
    this.#rows = grid.map((row) => new Int32Array(row.map((letter) => lexicon.code(letter))));
  }

  get lengths(): readonly number[] {
    return this.#lexicon.lengths;
  }

  *search(directions: readonly Direction[]): Generator<Finds> {
    const height = this.#rows.length;
    const width = this.#rows[0]!.length;
    for (const [turn, direction] of directions.entries()) {
      // A palindrome's cells are listed once, and a single letter's cell in one direction only.
      const earlier = directions.slice(0, turn);
      const longestSkipped = earlier.includes(opposite(direction)) ? Infinity : Math.min(turn, 1);

      // All lines of one direction are read together, a row at a time, each with its own state.
      let [before, states] = [new Int32Array(width + 2), new Int32Array(width + 2)];
      for (let swept = 0; swept < height; swept++) {
        const row = STEPS[direction].down < 0 ? height - swept : swept + 1;
        const progress = (turn + swept / height) / directions.length;
        const finds: Finds = { direction, row, words: [], columns: [], progress };
        this.#readRow(finds, before, states, longestSkipped);
        yield finds;
        [before, states] = [states, before];
      }
    }
  }

  matchesOf({ direction, row, words, columns }: Finds): Match[] {
    const { down, across } = STEPS[direction];
    return words.map((word, find) => {
      const length = this.lengths[word]!;
      const start = {
        row: row - down * (length - 1),
        column: columns[find]! - across * (length - 1),
      };
      return matchAt(this.entries[word]!, start, direction, length);
    });
  }

  /** The words that the search has not met. */
  missing(): string[] {
    return this.entries.filter((_, word) => !this.#found[word]).map(({ word }) => word);
  }

  #readRow(finds: Finds, before: Int32Array, states: Int32Array, longestSkipped: number): void {
    const lexicon = this.#lexicon;
    const codes = this.#rows[finds.row - 1]!;
    const { down, across } = STEPS[finds.direction];
    const behind = down === 0 ? states : before;
    for (let swept = 0; swept < codes.length; swept++) {
      const column = across < 0 ? codes.length - swept : swept + 1;
      const state = lexicon.read(behind[column - across]!, codes[column - 1]!);
      states[column] = state;
      for (let word = lexicon.firstWord(state); word !== NO_WORD; word = lexicon.nextWord(word)) {
        if (this.#isPalindrome[word] && lexicon.lengths[word]! <= longestSkipped) continue;
        this.#found[word] = 1;
        finds.words.push(word);
        finds.columns.push(column);
      }
    }
  }

  /** One word at a time, so that a long list is never held as letters. */
  *#spellings(): Generator<string[]> {
    for (let index = 0; index < this.entries.length; index++) {
      const letters = lettersOf(this.entries[index]!.word);
      const mirrored = letters.every((letter, n) => fold(letter) === fold(letters.at(-1 - n)!));
      this.#isPalindrome[index] = Number(mirrored);
      yield letters;
    }
  }
}

function withoutRepeats(entries: readonly Entry[]): Entry[] {
  if (entries.length === 0) throw new InputError('There are no words. Give at least one.');
  if (entries.length > MAX_WORDS) {
    throw new InputError(`The limit is ${formatCount(MAX_WORDS)} words. Split the list.`);
  }
  const seen = new Set<string>();
  return entries.filter(({ word }) => seen.size < seen.add(word).size);
}
