import { JEWELS } from '../jewels.ts';

/** A faller fills this many cells of a column. */
export const FALLER_HEIGHT = 3;
const COLOURS = JEWELS.length;

/** Every faller, as colours from the bottom up. Turning one gives no new faller, so it is listed once. */
const FALLERS = JEWELS.flatMap((_, a) =>
  JEWELS.flatMap((_, b) => JEWELS.map((_, c) => [a, b, c] as const)),
).filter(([a, b, c]) => a <= b && a < c);

/**
 * What the next faller could gain, whichever it turns out to be. Trying all 343 everywhere would take
 * far too long, so a place is reckoned as the sum of what each jewel would gain in its own cell.
 */
export class NextFallerGains {
  /** By column, then rows above its stack, then colour. */
  readonly #gains: number[];
  /** By column: what any faller gains there, and the colour on top. */
  readonly #base: number[];
  readonly #tops: number[];

  constructor(tops: number[]) {
    this.#tops = tops;
    this.#base = tops.map(() => 0);
    this.#gains = Array<number>(tops.length * FALLER_HEIGHT * COLOURS).fill(0);
  }

  addToColumn(column: number, gain: number): void {
    this.#base[column]! += gain;
  }

  addToCell(column: number, gap: number, colour: number, gain: number): void {
    this.#gains[(column * FALLER_HEIGHT + gap) * COLOURS + colour]! += gain;
  }

  /** The mean over all fallers of the best place's gain. The arguments are the gains for a vertical line and a vertical pair. */
  mean(finishing: number, pairing: number): number {
    const [gains, base, tops] = [this.#gains, this.#base, this.#tops];
    const gainOf = (column: number, bottom: number, middle: number, top: number): number => {
      const at = column * FALLER_HEIGHT * COLOURS;
      const upright =
        middle === top ? pairing : bottom === middle && bottom === tops[column] ? finishing : 0;
      return (
        base[column]! +
        upright +
        gains[at + bottom]! +
        gains[at + COLOURS + middle]! +
        gains[at + 2 * COLOURS + top]!
      );
    };
    let total = 0;
    for (const faller of FALLERS) {
      const a = faller[0];
      const b = faller[1];
      const c = faller[2];
      let best = -Infinity;
      for (let column = 0; column < base.length; column++) {
        best = Math.max(
          best,
          gainOf(column, a, b, c),
          gainOf(column, b, c, a),
          gainOf(column, c, a, b),
        );
      }
      total += best;
    }
    return total / FALLERS.length;
  }
}
