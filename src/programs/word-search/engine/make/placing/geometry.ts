import { DIRECTIONS, STEPS, type Direction } from '../../directions.ts';
import type { Position } from '../../match.ts';
import { cellsInside, type Shape, type Size } from '../shapes.ts';

/** A row, a column and the two diagonals. Each is the line of two opposite directions. */
export const AXES = DIRECTIONS.slice(0, 4);

/** A direction in which words may run, measured on this grid. */
export interface GridDirection {
  name: Direction;
  axis: number;
  /** What to add to a cell's number to reach the next cell. */
  step: number;
  /** For each cell, the length of the longest word that could start there. */
  room: Uint8Array;
  /** The cells of the shape, those with the most room first. */
  starts: number[];
}

/**
 * The shape of a grid, without its letters. Its cells are numbered in reading order with an unused border all round, so a
 * step in any direction is one addition, and never wraps from one edge to the other.
 */
export class Geometry {
  readonly size: Size;
  readonly cellCount: number;
  /** The cells inside the shape, in reading order. */
  readonly cells: number[];
  readonly directions: GridDirection[];
  readonly axisSteps: number[];
  readonly longestRun: number;
  readonly #stride: number;

  constructor(shape: Shape, size: Size, directions: readonly Direction[]) {
    const stride = size.columns + 2;
    this.size = size;
    this.#stride = stride;
    this.cellCount = stride * (size.rows + 2);
    this.axisSteps = AXES.map((direction) => this.#step(direction));
    this.cells = cellsInside(shape, size).flatMap((cells, row) =>
      cells.flatMap((inside, column) => (inside ? (row + 1) * stride + column + 1 : [])),
    );
    this.directions = directions.map((direction) => this.#measure(direction));
    this.longestRun = Math.max(...this.directions.map(({ room }) => Math.max(...room)));
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.#stride), column: cell % this.#stride };
  }

  #step(direction: Direction): number {
    return STEPS[direction].down * this.#stride + STEPS[direction].across;
  }

  #measure(direction: Direction): GridDirection {
    const step = this.#step(direction);
    const room = new Uint8Array(this.cellCount);
    for (const cell of step > 0 ? this.cells.toReversed() : this.cells) {
      room[cell] = room[cell + step]! + 1;
    }
    const starts = this.cells.toSorted((a, b) => room[b]! - room[a]!);
    const axis = DIRECTIONS.indexOf(direction) % AXES.length;
    return { name: direction, axis, step, room, starts };
  }
}
