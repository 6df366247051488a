import { NOBODY, type Board, type Slot } from './board.ts';

export const LETTER_WORTH = 10;
/** A crossing frees only one cell, but dense grids come sooner when it is prized above that. */
const CROSSING_WORTH = 30;
const IMPATIENCE = { most: 1000, growth: 0.001 };

interface Offer extends Slot {
  cost: number;
}

/** A slot costs what the words in its way are worth, less what its crossings would be worth. */
export class Prices {
  readonly #board: Board;
  /** A word grows dearer as it waits, so awkward words settle and easy ones move round them. */
  readonly #impatience: Float64Array;
  /** What is lost by pushing out each word, and by pushing out all the words through each cell. */
  readonly #ofWord: Int32Array;
  readonly #ofCell: Int32Array;

  constructor(board: Board) {
    this.#board = board;
    this.#impatience = new Float64Array(board.slots.length);
    this.#ofWord = new Int32Array(board.slots.length);
    this.#ofCell = new Int32Array(board.frame.cellCount);
  }

  worthOf(word: number): number {
    return Math.round(
      this.#board.stock.words[word]!.length * LETTER_WORTH + this.#impatience[word]!,
    );
  }

  crossingsWorth(word: number, { start, lane }: Slot): number {
    const { load, stock } = this.#board;
    let crossings = 0;
    for (let n = 0; n < stock.words[word]!.length; n++) {
      if (load[start + n * lane.step]! > 1) crossings++;
    }
    return crossings * CROSSING_WORTH;
  }

  /** Call after the board has changed, and before asking for offers. */
  update(): void {
    const { slots, stock } = this.#board;
    this.#ofCell.fill(0);
    for (let word = 1; word < slots.length; word++) {
      const slot = slots[word];
      const aim = slot ? 0 : IMPATIENCE.most;
      this.#impatience[word]! += (aim - this.#impatience[word]!) * IMPATIENCE.growth;
      if (!slot) continue;
      const price = this.worthOf(word) + this.crossingsWorth(word, slot);
      this.#ofWord[word] = price;
      for (let n = 0; n < stock.words[word]!.length; n++) {
        this.#ofCell[slot.start + n * slot.lane.step]! += price;
      }
    }
  }

  /** The cheap slots for a word, other than the one that it has left. None is over the allowance. */
  offers(word: number, allowance: number, left?: Slot): Offer[] {
    const { frame, letters, owners, stock } = this.#board;
    const spelling = stock.words[word]!;
    const [ofWord, ofCell] = [this.#ofWord, this.#ofCell];
    const offers: Offer[] = [];
    for (const lane of frame.lanes) {
      const links = owners[lane.axis]!;
      const toLink = Math.min(lane.step, 0);
      for (const start of lane.starts) {
        if (lane.room[start]! < spelling.length) break;
        let cost = 0;
        let previous = NOBODY;
        // Giving up on a slot as soon as it is too dear misses a few, but doubles the speed.
        for (let n = 0; n < spelling.length && cost <= Math.max(allowance, 0); n++) {
          const cell = start + n * lane.step;
          // A word that holds a link of this slot must go whatever its letters, and is paid for once.
          const next = n + 1 < spelling.length ? links[cell + toLink]! : NOBODY;
          const newcomer = next === previous ? 0 : ofWord[next]!;
          const crossers = ofCell[cell]! - ofWord[previous]! - newcomer;
          cost += newcomer;
          previous = next;
          if (letters[cell] !== spelling[n]) cost += crossers;
          else if (crossers > 0) cost -= CROSSING_WORTH;
        }
        if (cost > allowance || (start === left?.start && lane === left.lane)) continue;
        offers.push({ start, lane, cost });
        allowance = Math.min(allowance, cost + CROSSING_WORTH);
      }
    }
    return offers;
  }
}
