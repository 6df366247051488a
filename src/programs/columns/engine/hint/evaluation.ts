/**
 * The hint's evaluation function: a weighted sum of a field's features. A good field is low, has
 * many lines that lack only one jewel, and has a useful place for whichever faller comes next.
 */
import { act, settle, type Field } from '../field.ts';
import { JEWELS, MAGIC, type Jewel, type Stack } from '../jewels.ts';
import { DIRECTIONS } from '../matches.ts';
import { NextFallerGains, FALLER_HEIGHT } from './next-faller-gains.ts';
import { countMarked } from '../scoring.ts';

/** What each feature of a field is worth. They are set by trial, with scripts/tune-hint.ts. */
export const WEIGHTS = {
  jewel: -10,
  heightSquared: -1,
  /** Each row of difference between neighbouring stacks. */
  step: 1,
  jewelAtWall: 1.2,
  /** A stack so tall that a faller cannot pass it. */
  barrier: -12,
  // A pair is two like jewels of a line. Its third cell may be on top of a stack, or above that.
  uprightPair: 7,
  pairInReach: 8,
  pairOutOfReach: 4,
  /** Its third cell is taken, but a like jewel lies just above, and a clear could drop it in. */
  pairOneShort: 3.5,
  /** Like jewels that touch, with or without a line to come. */
  neighbours: 2,
  // What the next faller would gain by finishing a line, starting a pair, and so on.
  nextFinishing: 36,
  /** For each further jewel that the finished line would take with it. */
  nextChaining: 10,
  nextPairing: 6,
  nextUprightPairing: 8,
  nextCovering: -6,
  nextHeight: -4,
};

export type Weights = typeof WEIGHTS;

const NO_ROOM = -1000;

/** Each colour is one bit, so `&` compares cells. An empty cell is 0. */
const BITS = new Map<string, number>(JEWELS.map((jewel, colour) => [jewel, 1 << colour]));
const colourOf = (bit: number): number => 31 - Math.clz32(bit);

export function evaluateField(field: Field, weights = WEIGHTS): number {
  return new Evaluation(field, weights).value;
}

class Evaluation {
  value = 0;
  readonly #field: Field;
  readonly #weights: Weights;
  readonly #heights: number[];
  readonly #cells: number[][];
  readonly #nextGains: NextFallerGains;

  constructor(field: Field, weights: Weights) {
    const { stacks, rows } = field;
    this.#field = field;
    this.#weights = weights;
    this.#heights = stacks.map(({ length }) => length);
    this.#cells = stacks.map((stack) => toBits(stack, rows + 2 * FALLER_HEIGHT));
    this.#nextGains = new NextFallerGains(
      stacks.map((stack) => JEWELS.findIndex((jewel) => jewel === stack.at(-1))),
    );

    const top = Math.max(...this.#heights) + 2;
    for (let column = 0; column < stacks.length; column++) {
      this.#weighStack(column, rows);
      for (const { across, up } of DIRECTIONS) {
        if (column + 2 * across >= stacks.length) continue;
        for (let height = up < 0 ? 2 : 0; height < top; height++)
          this.#weighLine(column, height, across, up);
      }
    }
    this.value += this.#nextGains.mean(weights.nextFinishing, weights.nextUprightPairing);
  }

  #weighStack(column: number, rows: number): void {
    const [weights, height] = [this.#weights, this.#heights[column]!];
    this.value += weights.jewel * height + weights.heightSquared * height * height;
    if (column > 0) this.value += weights.step * Math.abs(height - this.#heights[column - 1]!);
    if (column === 0 || column === this.#heights.length - 1)
      this.value += weights.jewelAtWall * height;
    else if (height >= rows - 1) this.value += weights.barrier;
    this.#nextGains.addToColumn(
      column,
      weights.nextHeight * height + (height < rows ? 0 : NO_ROOM),
    );
  }

  #weighLine(column: number, height: number, across: number, up: number): void {
    const a = this.#cells[column]![height]!;
    const b = this.#cells[column + across]![height + up]!;
    const c = this.#cells[column + 2 * across]![height + 2 * up]!;
    const all = a | b | c;
    const paired = (a & b) | (a & c) | (b & c);
    if (a & b) this.value += this.#weights.neighbours;
    if (paired) {
      const odd = a !== paired ? 0 : b !== paired ? 1 : 2;
      this.#weighPair(paired, column + odd * across, height + odd * up, across === 0);
    } else if (across > 0 && all !== 0 && (all & (all - 1)) === 0) {
      // One jewel and two empty cells: filling either makes a pair.
      for (let n = 0; n < 3; n++) {
        const gap = height + n * up - this.#heights[column + n]!;
        if (gap >= 0 && gap < FALLER_HEIGHT)
          this.#nextGains.addToCell(column + n, gap, colourOf(all), this.#weights.nextPairing);
      }
    }
  }

  /** How many jewels would vanish in the later steps of a chain, if this cell got its colour. */
  #chainFrom(bit: number, column: number, gap: number): number {
    const { rows, stacks } = this.#field;
    // Magic jewels stand for the unknown ones beneath it, since they match no colour.
    const added = [...Array<Jewel>(gap).fill(MAGIC), JEWELS[colourOf(bit)]!];
    let field = act(settle(rows, stacks.with(column, [...stacks[column]!, ...added])), {
      kind: 'tick',
    });
    let vanished = 0;
    for (; field.marks; field = act(field, { kind: 'tick' })) vanished += countMarked(field);
    return vanished;
  }

  /** The column and the height are those of the pair's third cell. */
  #weighPair(bit: number, column: number, height: number, upright: boolean): void {
    const weights = this.#weights;
    const gap = height - this.#heights[column]!;
    if (gap >= FALLER_HEIGHT) this.value += weights.pairOutOfReach;
    else if (gap >= 0) {
      this.value += upright ? weights.uprightPair : weights.pairInReach;
      this.#nextGains.addToCell(
        column,
        gap,
        colourOf(bit),
        weights.nextFinishing + weights.nextChaining * this.#chainFrom(bit, column, gap),
      );
      this.#nextGains.addToColumn(column, weights.nextCovering);
    } else if (!upright && this.#cells[column]![height + 1] === bit)
      this.value += weights.pairOneShort;
  }
}

function toBits(stack: Stack, length: number): number[] {
  const cells = stack.map((jewel) => BITS.get(jewel) ?? 0);
  while (cells.length < length) cells.push(0);
  return cells;
}
