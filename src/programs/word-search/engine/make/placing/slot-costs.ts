import { NO_OWNER, type Board, type Slot } from './board.ts';

export const LETTER_VALUE = 10;
/** A crossing frees only one cell, but valuing it as three finds dense grids sooner. */
const CROSSING_VALUE = 30;
const HARDSHIP_BONUS = { most: 1000, growth: 0.001 };

interface CostedSlot extends Slot {
  cost: number;
}

/** A slot's cost is the value of the words that it would evict, less that of its crossings. */
export class SlotCosts {
  readonly #board: Board;
  /** Each step spent unplaced raises a word's eviction cost, so hard words stay put once placed. */
  readonly #hardshipBonus: Float64Array;
  /** The cost of evicting each word, and of evicting all the words through each cell. */
  readonly #costOfWord: Int32Array;
  readonly #costOfCell: Int32Array;

  constructor(board: Board) {
    this.#board = board;
    this.#hardshipBonus = new Float64Array(board.slots.length);
    this.#costOfWord = new Int32Array(board.slots.length);
    this.#costOfCell = new Int32Array(board.geometry.cellCount);
  }

  valueOf(word: number): number {
    return Math.round(
      this.#board.encoded.words[word]!.length * LETTER_VALUE + this.#hardshipBonus[word]!,
    );
  }

  crossingsValue(word: number, { start, direction }: Slot): number {
    const { wordsThrough, encoded } = this.#board;
    let crossings = 0;
    for (let n = 0; n < encoded.words[word]!.length; n++) {
      if (wordsThrough[start + n * direction.step]! > 1) crossings++;
    }
    return crossings * CROSSING_VALUE;
  }

  /** Call after the board has changed, and before `cheapSlots`. */
  update(): void {
    const { slots, encoded } = this.#board;
    this.#costOfCell.fill(0);
    for (let word = 1; word < slots.length; word++) {
      const slot = slots[word];
      const target = slot ? 0 : HARDSHIP_BONUS.most;
      this.#hardshipBonus[word]! += (target - this.#hardshipBonus[word]!) * HARDSHIP_BONUS.growth;
      if (!slot) continue;
      const cost = this.valueOf(word) + this.crossingsValue(word, slot);
      this.#costOfWord[word] = cost;
      for (let n = 0; n < encoded.words[word]!.length; n++) {
        this.#costOfCell[slot.start + n * slot.direction.step]! += cost;
      }
    }
  }

  /** The cheap slots for a word, other than its former one. None costs more than `maxCost`. */
  cheapSlots(word: number, maxCost: number, former?: Slot): CostedSlot[] {
    const { geometry, letters, linkOwners, encoded } = this.#board;
    const spelling = encoded.words[word]!;
    const [costOfWord, costOfCell] = [this.#costOfWord, this.#costOfCell];
    const cheapSlots: CostedSlot[] = [];
    for (const direction of geometry.directions) {
      const links = linkOwners[direction.axis]!;
      const toLink = Math.min(direction.step, 0);
      for (const start of direction.starts) {
        if (direction.room[start]! < spelling.length) break;
        let cost = 0;
        let previous = NO_OWNER;
        // Giving up on a slot as soon as it costs too much misses a few, but doubles the speed.
        for (let n = 0; n < spelling.length && cost <= Math.max(maxCost, 0); n++) {
          const cell = start + n * direction.step;
          // A word that lies along this slot is evicted whatever its letters, and is counted once.
          const next = n + 1 < spelling.length ? links[cell + toLink]! : NO_OWNER;
          const overlapCost = next === previous ? 0 : costOfWord[next]!;
          const crossingWordsCost = costOfCell[cell]! - costOfWord[previous]! - overlapCost;
          cost += overlapCost;
          previous = next;
          if (letters[cell] !== spelling[n]) cost += crossingWordsCost;
          else if (crossingWordsCost > 0) cost -= CROSSING_VALUE;
        }
        if (cost > maxCost || (start === former?.start && direction === former.direction)) continue;
        cheapSlots.push({ start, direction, cost });
        maxCost = Math.min(maxCost, cost + CROSSING_VALUE);
      }
    }
    return cheapSlots;
  }
}
