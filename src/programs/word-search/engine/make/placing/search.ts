/** The search for one finished grid. It is bounded by steps, so a seed always gives one result. */
import type { Random } from '../../../../../core/random.ts';
import type { Work } from '../../../../../core/work.ts';
import { Board } from './board.ts';
import { fill, type Snag } from './filler.ts';
import type { Frame } from './geometry.ts';
import { Packer } from './packer.ts';
import type { Stock } from './encoded-words.ts';
import { isClean } from './accidental-words.ts';

/** About how many slots a full search may weigh. */
const SLOT_BUDGET = 65_000_000;
/** The rest of a step's work, in slots. */
const STEP_OVERHEAD = 600;
/** A large grid gets at least this many steps for each word, whatever they cost. */
const STEPS_PER_WORD = 2;
/** A try at filling the grid is charged as this many steps. */
const FILL_COST = 20;
const STEPS_BETWEEN_REPORTS = 64;

export type Layout =
  | { board: Board }
  | {
      board?: undefined;
      /** The fewest words that were ever left out, by their number in the stock. */
      unplaced: number[];
      snag?: Snag;
    };

/** `effort` is the share of a full search that may be spent. */
export function* layOut(frame: Frame, stock: Stock, random: Random, effort: number): Work<Layout> {
  const tooLong = [...stock.words.keys()].filter((n) => stock.words[n]!.length > frame.longestRun);
  if (tooLong.length > 0) return { unplaced: tooLong };
  if (stock.message.length >= frame.cells.length) {
    return { unplaced: [], snag: 'no room for the message' };
  }

  const stepCost = frame.cells.length * frame.lanes.length + STEP_OVERHEAD;
  const steps = effort * Math.max(SLOT_BUDGET / stepCost, STEPS_PER_WORD * stock.words.length);
  const board = new Board(frame, stock);
  const packer = new Packer(board, random);
  let unplaced = [...packer.waiting];
  let snag: Snag | undefined;

  for (let step = 0, turn = 1; step <= steps; step++, turn++) {
    if (packer.waiting.length === 0) {
      // Moving a word can uncover a stray that lay within it, so the whole grid is checked again.
      const worded = frame.cells.filter((cell) => board.load[cell]! > 0);
      const latest = isClean(board, worded)
        ? fill(board, random, step > steps / 4)
        : 'no clean filler';
      if (!latest) return { board };
      if (snag !== 'the message makes a stray') snag = latest;
      step += FILL_COST;
    }
    packer.squeeze();
    if (packer.waiting.length < unplaced.length) unplaced = [...packer.waiting];
    if (turn % STEPS_BETWEEN_REPORTS === 0) yield step / steps;
  }
  return { unplaced: unplaced.sort((a, b) => a - b), snag };
}
