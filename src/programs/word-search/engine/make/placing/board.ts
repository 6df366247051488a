import { AXES, type Frame, type Lane } from './geometry.ts';
import { EMPTY, type Stock } from './encoded-words.ts';

export const NOBODY = 0;

/** Where a word could lie. */
export interface Slot {
  start: number;
  lane: Lane;
}

/**
 * A grid in the making. Words are known by their number in the stock. Two words share one
 * cell at most, so a word that lies within another always gets a place of its own.
 */
export class Board {
  readonly frame: Frame;
  readonly stock: Stock;
  readonly letters: Int32Array;
  /** For each axis and each cell, the word that holds the link from that cell to the next. */
  readonly owners: Int32Array[];
  /** How many words run through each cell. */
  readonly load: Uint8Array;
  readonly slots: (Slot | undefined)[];

  constructor(frame: Frame, stock: Stock) {
    this.frame = frame;
    this.stock = stock;
    this.letters = new Int32Array(frame.cellCount);
    this.owners = AXES.map(() => new Int32Array(frame.cellCount));
    this.load = new Uint8Array(frame.cellCount);
    this.slots = stock.words.map(() => undefined);
  }

  cellsOf(word: number, { start, lane }: Slot): number[] {
    return this.stock.words[word]!.map((_, n) => start + n * lane.step);
  }

  place(word: number, slot: Slot): void {
    this.slots[word] = slot;
    this.cellsOf(word, slot).forEach((cell, n) => {
      this.letters[cell] = this.stock.words[word]![n]!;
      if (n > 0) this.owners[slot.lane.axis]![Math.min(cell, cell - slot.lane.step)] = word;
      this.load[cell]!++;
    });
  }

  /** Takes a word out, and gives the slot that it had. */
  lift(word: number): Slot {
    const slot = this.slots[word]!;
    this.cellsOf(word, slot).forEach((cell, n) => {
      if (n > 0) this.owners[slot.lane.axis]![Math.min(cell, cell - slot.lane.step)] = NOBODY;
      if (--this.load[cell]! === 0) this.letters[cell] = EMPTY;
    });
    this.slots[word] = undefined;
    return slot;
  }

  /** The words that must go if this word is to have the slot. */
  inTheWay(word: number, slot: Slot): number[] {
    const blockers = new Set<number>();
    this.cellsOf(word, slot).forEach((cell, n) => {
      if (n > 0) blockers.add(this.owners[slot.lane.axis]![Math.min(cell, cell - slot.lane.step)]!);
      if (this.load[cell] === 0 || this.letters[cell] === this.stock.words[word]![n]) return;
      this.owners.forEach((links, axis) => {
        blockers.add(links[cell]!).add(links[cell - this.frame.axisSteps[axis]!]!);
      });
    });
    blockers.delete(NOBODY);
    return [...blockers];
  }

  leftOver(): number[] {
    return this.frame.cells.filter((cell) => this.load[cell] === 0);
  }
}
