import { OUTSIDE, type Grid } from '../grid.ts';
import { positionsOf, type Position, type Span } from '../match.ts';

/** Which cells of a grid the found words pass through. */
export class Coverage {
  readonly #grid: Grid;
  readonly #covered: Uint8Array[];

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#covered = grid.map((row) => new Uint8Array(row.length));
  }

  add(span: Span): void {
    for (const { row, column } of positionsOf(span)) this.#covered[row - 1]![column - 1] = 1;
  }

  has({ row, column }: Position): boolean {
    return this.#covered[row - 1]![column - 1] === 1;
  }

  /** The other letters in reading order. A hidden message is at their start. */
  leftOver(): string {
    const rows = this.#grid.map((letters, row) =>
      letters
        .filter((letter, column) => letter !== OUTSIDE && !this.#covered[row]![column])
        .join(''),
    );
    return rows.join('');
  }
}
