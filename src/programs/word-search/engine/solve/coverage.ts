import { STEPS } from '../directions.ts';
import { OUTSIDE, cellSeparator, cellsOf, type CompactGrid } from '../grid.ts';
import { positionsOf, type Position, type Span } from '../match.ts';
import type { RowMatches } from './solver.ts';

/** Which cells of a grid the found words pass through. */
export class Coverage {
  readonly #grid: CompactGrid;
  readonly #width: number;
  /** A flag for each cell, in reading order. */
  readonly #covered: Uint8Array;

  constructor(grid: CompactGrid) {
    this.#grid = grid;
    this.#width = grid[0]!.length;
    this.#covered = new Uint8Array(grid.length * this.#width);
  }

  add(span: Span): void {
    for (const { row, column } of positionsOf(span)) this.#covered[this.#cell(row, column)] = 1;
  }

  /** The same for all the matches of a row, given the length of each word. */
  addRow({ direction, row, count, words, columns }: RowMatches, lengths: Int32Array): void {
    const covered = this.#covered;
    const step = STEPS[direction].down * this.#width + STEPS[direction].across;
    for (let match = 0; match < count; match++) {
      let cell = this.#cell(row, columns[match]!);
      for (let left = lengths[words[match]!]!; left > 0; left--, cell -= step) covered[cell] = 1;
    }
  }

  has({ row, column }: Position): boolean {
    return this.#covered[this.#cell(row, column)] === 1;
  }

  /** The other letters in reading order. A hidden message is at their start. */
  leftOver(): string {
    const separator = cellSeparator(this.#grid);
    const rows = this.#grid.map((letters, row) =>
      cellsOf(letters)
        .filter((letter, n) => !this.#covered[row * this.#width + n] && letter !== OUTSIDE)
        .join(separator),
    );
    return rows.filter(Boolean).join(separator);
  }

  #cell(row: number, column: number): number {
    return (row - 1) * this.#width + column - 1;
  }
}
