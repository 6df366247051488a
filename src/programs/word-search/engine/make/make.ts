import { ImpossibleError } from '../../../../core/errors.ts';
import { formatList, quote } from '../../../../core/format.ts';
import { seededRandom } from '../../../../core/random.ts';
import { streamSeed } from '../../../../core/seed.ts';
import { finish, part, type Work } from '../../../../core/work.ts';
import type { Board } from './placing/board.ts';
import { Frame } from './placing/geometry.ts';
import { OUTSIDE } from '../grid.ts';
import { layOut, type Layout } from './placing/search.ts';
import { matchAt, type Match } from '../match.ts';
import { takeOrder, type MakeOptions, type Order } from './settings.ts';
import { formatSize } from './shapes.ts';
import { comfortableFrame, largerFrame, sizeThatHolds } from './sizing.ts';

/** How many grids in a row may repeat earlier ones before we conclude that there are no more. */
const MOST_REPEATS = 200;
/** With no size given, growing the grid is better than a long search. */
const GROWING = { times: 5, effort: 0.2 };

export interface Puzzle {
  /** A cell is one letter, or `.` outside the shape. */
  grid: string[];
  words: Match[];
}

export interface MakeResult {
  seed: number;
  title: string;
  message: string | null;
  puzzles: Puzzle[];
}

/** Hides every word exactly once, in as many different grids as there are copies. */
export function make(options: MakeOptions): MakeResult {
  return finish(makePuzzles(takeOrder(options)));
}

export function* makePuzzles(order: Order): Work<MakeResult> {
  const { seed, title, message, size } = order;
  let frame = size ? new Frame(order.shape, size, order.directions) : comfortableFrame(order);
  for (let grown = 0; ; grown++) {
    const made = yield* makeCopies(order, frame, size ? 1 : GROWING.effort);
    if (Array.isArray(made)) return { seed, title, message, puzzles: made };
    const larger = size || grown === GROWING.times ? undefined : largerFrame(order, frame);
    if (!larger) throw new ImpossibleError(explain(made, order, frame));
    frame = larger;
  }
}

type Failure = Exclude<Layout, { board: Board }>;

function* makeCopies(order: Order, frame: Frame, effort: number): Work<Puzzle[] | Failure> {
  const puzzles = new Map<string, Puzzle>();
  for (let stream = 0, repeats = 0; puzzles.size < order.copies; stream++) {
    const random = seededRandom(streamSeed(order.seed, stream));
    const search = layOut(frame, order.stock, random, effort);
    const layout = yield* part(search, puzzles.size, order.copies);
    if (!layout.board) return layout;

    const puzzle = toPuzzle(layout.board, order);
    const key = puzzle.grid.join();
    repeats = puzzles.has(key) ? repeats + 1 : 0;
    if (repeats > MOST_REPEATS) {
      throw new ImpossibleError(
        `Only ${puzzles.size} different grids of ${formatSize(frame.size)} were found. ` +
          'Ask for fewer copies or a larger size.',
      );
    }
    puzzles.set(key, puzzle);
  }
  return [...puzzles.values()];
}

function toPuzzle({ frame, stock, letters, slots }: Board, { words }: Order): Puzzle {
  const { rows, columns } = frame.size;
  const cells = Array.from({ length: rows }, () => Array<string>(columns).fill(OUTSIDE));
  for (const cell of frame.cells) {
    const { row, column } = frame.positionOf(cell);
    cells[row - 1]![column - 1] = stock.letters[letters[cell]!]!;
  }
  return {
    grid: cells.map((row) => row.join('')),
    words: words.map((word, index) => {
      const { start, lane } = slots[index + 1]!;
      return matchAt(word, frame.positionOf(start), lane.direction, word.letters.length);
    }),
  };
}

function explain({ unplaced, snag }: Failure, order: Order, frame: Frame): string {
  if (snag === 'the message makes a stray') {
    return 'The message always repeats a listed word, or spells an offensive one. Reword it.';
  }
  const size = formatSize(frame.size);
  const names = unplaced.map((number) => quote(order.words[number - 1]!.word));
  const problem =
    snag === 'no room for the message'
      ? `The words leave too few cells for the message in ${size}.`
      : snag === 'no clean filler'
        ? `No grid of ${size} was found in which each word stands only once.`
        : `${formatList(names, 'and')} did not fit in ${size}.`;
  const holds = sizeThatHolds(order, frame);
  const advice = holds
    ? `A size of ${formatSize(holds)} holds everything.`
    : 'Use fewer or shorter words.';
  return `${problem} ${advice}`;
}
