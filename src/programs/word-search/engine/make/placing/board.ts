import { AXES, type Geometry, type GridDirection } from './geometry.ts';
import { EMPTY, type EncodedWords } from './encoded-words.ts';

export const NO_OWNER = 0;

/** Where a word could lie. */
export interface Slot {
  start: number;
  direction: GridDirection;
}

/**
 * A grid while its words are placed and moved. Words are known by their numbers.
 *
 * A link is the join between two neighbouring cells, and only one word may own it. So two words
 * share one cell at most, and "sun" gets a place of its own beside "sunflower".
 */
export class Board {
  readonly geometry: Geometry;
  readonly encoded: EncodedWords;
  readonly letters: Int32Array;
  /** For each axis and each cell, the word that owns the link from that cell to the next. */
  readonly linkOwners: Int32Array[];
  /** How many words run through each cell. */
  readonly wordsThrough: Uint8Array;
  readonly slots: (Slot | undefined)[];

  constructor(geometry: Geometry, encoded: EncodedWords) {
    this.geometry = geometry;
    this.encoded = encoded;
    this.letters = new Int32Array(geometry.cellCount);
    this.linkOwners = AXES.map(() => new Int32Array(geometry.cellCount));
    this.wordsThrough = new Uint8Array(geometry.cellCount);
    this.slots = encoded.words.map(() => undefined);
  }

  cellsOf(word: number, { start, direction }: Slot): number[] {
    return this.encoded.words[word]!.map((_, n) => start + n * direction.step);
  }

  place(word: number, slot: Slot): void {
    const links = this.linkOwners[slot.direction.axis]!;
    this.slots[word] = slot;
    this.cellsOf(word, slot).forEach((cell, n) => {
      this.letters[cell] = this.encoded.words[word]![n]!;
      if (n > 0) links[linkTo(cell, slot)] = word;
      this.wordsThrough[cell]!++;
    });
  }

  /** Takes a word out, and gives the slot that it had. */
  remove(word: number): Slot {
    const slot = this.slots[word]!;
    const links = this.linkOwners[slot.direction.axis]!;
    this.cellsOf(word, slot).forEach((cell, n) => {
      if (n > 0) links[linkTo(cell, slot)] = NO_OWNER;
      if (--this.wordsThrough[cell]! === 0) this.letters[cell] = EMPTY;
    });
    this.slots[word] = undefined;
    return slot;
  }

  /** The words that must go if this word is to have the slot. */
  wordsInTheWay(word: number, slot: Slot): number[] {
    const blockers = new Set<number>();
    this.cellsOf(word, slot).forEach((cell, n) => {
      if (n > 0) blockers.add(this.linkOwners[slot.direction.axis]![linkTo(cell, slot)]!);
      const isFree = this.wordsThrough[cell] === 0;
      if (isFree || this.letters[cell] === this.encoded.words[word]![n]) return;
      // The cell holds another letter, so every word through it is in the way.
      this.linkOwners.forEach((links, axis) => {
        blockers.add(links[cell]!).add(links[cell - this.geometry.axisSteps[axis]!]!);
      });
    });
    blockers.delete(NO_OWNER);
    return [...blockers];
  }

  leftOver(): number[] {
    return this.geometry.cells.filter((cell) => this.wordsThrough[cell] === 0);
  }
}

/** The link by which a word enters a cell. It has the number of the lower of its two cells. */
function linkTo(cell: number, { direction }: Slot): number {
  return Math.min(cell, cell - direction.step);
}
