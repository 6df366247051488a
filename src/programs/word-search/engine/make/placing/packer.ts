import { pick, shuffled, type Random } from '../../../../../core/random.ts';
import type { Board, Slot } from './board.ts';
import type { Lane } from './geometry.ts';
import { LETTER_WORTH, Prices } from './slot-costs.ts';
import { isClean } from './accidental-words.ts';

const SCATTER_TRIES = 100;
const OFFERS_TRIED = 3;
/** The loss that one step accepts, on average. */
const TEMPERATURE = 5 * LETTER_WORTH;

/**
 * Finds every word a place. It first scatters them at random, mixing the directions, and
 * that is all an ordinary list needs. Any words left waiting are then squeezed in, step by step.
 */
export class Packer {
  readonly waiting: number[] = [];
  readonly #board: Board;
  readonly #random: Random;
  readonly #prices: Prices;
  readonly #words: number[];

  constructor(board: Board, random: Random) {
    const { words } = board.stock;
    this.#board = board;
    this.#random = random;
    this.#prices = new Prices(board);
    this.#words = shuffled([...words.keys()].slice(1), random);

    const tally = board.frame.lanes.map((lane) => ({ lane, uses: 0 }));
    const longestFirst = this.#words.toSorted((a, b) => words[b]!.length - words[a]!.length);
    for (const word of longestFirst) {
      const leastUsedFirst = shuffled(tally, random).sort((a, b) => a.uses - b.uses);
      const taken = leastUsedFirst.find(({ lane }) => this.#scatter(word, lane));
      if (taken) taken.uses++;
      else this.waiting.push(word);
    }
  }

  /**
   * One step: a word moves to its cheapest slot, and any words in its way must wait. Half the steps
   * go to waiting words; the others stir the grid to open new gaps. A step may make things a little
   * worse, as in simulated annealing, or the search would stop at the first dead end.
   */
  squeeze(): void {
    const [board, prices, random] = [this.#board, this.#prices, this.#random];
    const stir = this.waiting.length === 0 || random.below(2) === 0;
    const word = pick(stir ? this.#words : this.waiting, random);
    const old = board.slots[word];
    const gain = old ? -prices.crossingsWorth(word, old) : prices.worthOf(word);
    const leeway = Math.round(TEMPERATURE * Math.log(1000 / (1 + random.below(1000))));

    if (old) board.lift(word);
    prices.update();
    const offers = shuffled(prices.offers(word, gain + leeway, old), random);
    const cheapest = offers.sort((a, b) => a.cost - b.cost).slice(0, OFFERS_TRIED);
    const moved = cheapest.some((slot) => this.#take(word, slot));
    if (old && !moved) board.place(word, old);
    if (!old && moved) this.waiting.splice(this.waiting.indexOf(word), 1);
  }

  #scatter(word: number, lane: Lane): boolean {
    const board = this.#board;
    for (let tries = 0; tries < SCATTER_TRIES; tries++) {
      const slot = { start: pick(board.frame.cells, this.#random), lane };
      const fits = lane.room[slot.start]! >= board.stock.words[word]!.length;
      if (fits && board.inTheWay(word, slot).length === 0 && this.#take(word, slot)) return true;
    }
    return false;
  }

  /** Gives the word the slot, unless that would make a stray. */
  #take(word: number, slot: Slot): boolean {
    const board = this.#board;
    const blockers = board.inTheWay(word, slot);
    const theirSlots = blockers.map((other) => board.lift(other));
    board.place(word, slot);
    if (isClean(board, board.cellsOf(word, slot))) {
      this.waiting.push(...blockers);
      return true;
    }
    board.lift(word);
    blockers.forEach((other, n) => board.place(other, theirSlots[n]!));
    return false;
  }
}
