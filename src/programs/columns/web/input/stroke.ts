import type { Move } from '../../engine/game.ts';

/** A stroke down of at least this many cells, within this time, is a flick. */
const FLICK = { cells: 2, milliseconds: 250 };
/** A finger that stays within this many cells of where it landed is tapping. */
const TAP_CELLS = 0.6;
/** The direction is judged afresh after this many cells, so that a stroke can turn a corner. */
const SEGMENT_CELLS = 0.5;
/** More than half a cell, so that a finger between two columns does not shake the faller. */
const STEER_CELLS = 0.8;

/** Where a finger is, in cells, and when, in milliseconds. */
export interface Point {
  x: number;
  y: number;
  time: number;
}

/** Turns the path of one finger, from landing to lifting, into moves. */
export class Stroke {
  readonly #start: Point;
  #segmentStart: Point;
  /** The cells that the finished segments cover. Each counts only in its stronger direction. */
  #travelled = { across: 0, down: 0 };
  /** The whole cells that have been turned into moves so far. */
  readonly #made = { across: 0, down: 0 };
  #isTap = true;

  constructor(start: Point) {
    this.#start = start;
    this.#segmentStart = start;
  }

  moveTo(point: Point): Move[] {
    if (distance(this.#start, point) > TAP_CELLS) this.#isTap = false;
    const [x, y] = [point.x - this.#segmentStart.x, point.y - this.#segmentStart.y];
    let { across, down } = this.#travelled;
    if (Math.abs(y) >= Math.abs(x)) down += y;
    // A thumb often hooks at the end of a flick, which must not steer.
    else if (!this.#isFlick(point)) across += x;

    if (distance(this.#segmentStart, point) >= SEGMENT_CELLS) {
      this.#segmentStart = point;
      this.#travelled = { across, down };
    }
    return this.#movesToReach(across, down);
  }

  liftAt(point: Point): Move[] {
    if (this.#isTap) return ['rotate'];
    return this.#isFlick(point) ? ['hardDrop'] : [];
  }

  #isFlick({ x, y, time }: Point): boolean {
    const start = this.#start;
    const isDownward = y - start.y >= Math.max(FLICK.cells, Math.abs(x - start.x));
    return isDownward && time - start.time < FLICK.milliseconds;
  }

  #movesToReach(across: number, down: number): Move[] {
    const made = this.#made;
    const moves: Move[] = [];
    for (; across - made.across > STEER_CELLS; made.across++) moves.push('right');
    for (; made.across - across > STEER_CELLS; made.across--) moves.push('left');
    for (; down - made.down >= 1; made.down++) moves.push('softDrop');
    return moves;
  }
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
