import { ImpossibleError } from '../../../../core/errors.ts';
import { formatList, quote } from '../../../../core/format.ts';
import { seededRandom } from '../../../../core/random.ts';
import { streamSeed } from '../../../../core/seed.ts';
import { finish, partOfWork, type Work } from '../../../../core/work.ts';
import type { Board } from './placing/board.ts';
import { Geometry } from './placing/geometry.ts';
import { OUTSIDE } from '../grid.ts';
import { searchForGrid, type SearchOutcome } from './placing/search.ts';
import { matchAt, type Match } from '../match.ts';
import { parseMakeOptions, type MakeOptions, type MakeSettings } from './settings.ts';
import { formatSize } from './shapes.ts';
import { comfortableGrid, largerGrid, sizeThatHolds } from './sizing.ts';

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
  return finish(makePuzzles(parseMakeOptions(options)));
}

export function* makePuzzles(settings: MakeSettings): Work<MakeResult> {
  const { seed, title, message, size } = settings;
  let geometry = size
    ? new Geometry(settings.shape, size, settings.directions)
    : comfortableGrid(settings);
  for (let grown = 0; ; grown++) {
    const made = yield* makeCopies(settings, geometry, size ? 1 : GROWING.effort);
    if (Array.isArray(made)) return { seed, title, message, puzzles: made };
    const larger = size || grown === GROWING.times ? undefined : largerGrid(settings, geometry);
    if (!larger) throw new ImpossibleError(explain(made, settings, geometry));
    geometry = larger;
  }
}

type Failure = Exclude<SearchOutcome, { board: Board }>;

function* makeCopies(
  settings: MakeSettings,
  geometry: Geometry,
  effort: number,
): Work<Puzzle[] | Failure> {
  const puzzles = new Map<string, Puzzle>();
  for (let stream = 0, repeats = 0; puzzles.size < settings.copies; stream++) {
    const random = seededRandom(streamSeed(settings.seed, stream));
    const search = searchForGrid(geometry, settings.stock, random, effort);
    const outcome = yield* partOfWork(search, puzzles.size, settings.copies);
    if (!outcome.board) return outcome;

    const puzzle = toPuzzle(outcome.board, settings);
    const key = puzzle.grid.join();
    repeats = puzzles.has(key) ? repeats + 1 : 0;
    if (repeats > MOST_REPEATS) {
      throw new ImpossibleError(
        `Only ${puzzles.size} different grids of ${formatSize(geometry.size)} were found. ` +
          'Ask for fewer copies or a larger size.',
      );
    }
    puzzles.set(key, puzzle);
  }
  return [...puzzles.values()];
}

function toPuzzle({ geometry, encoded, letters, slots }: Board, { words }: MakeSettings): Puzzle {
  const { rows, columns } = geometry.size;
  const cells = Array.from({ length: rows }, () => Array<string>(columns).fill(OUTSIDE));
  for (const cell of geometry.cells) {
    const { row, column } = geometry.positionOf(cell);
    cells[row - 1]![column - 1] = encoded.letters[letters[cell]!]!;
  }
  return {
    grid: cells.map((row) => row.join('')),
    words: words.map((word, index) => {
      const { start, direction } = slots[index + 1]!;
      return matchAt(word, geometry.positionOf(start), direction.direction, word.letters.length);
    }),
  };
}

function explain(
  { unplaced, fillFailure }: Failure,
  settings: MakeSettings,
  geometry: Geometry,
): string {
  if (fillFailure === 'the message spells a forbidden word') {
    return 'The message always repeats a listed word, or spells an offensive one. Reword it.';
  }
  const size = formatSize(geometry.size);
  const names = unplaced.map((number) => quote(settings.words[number - 1]!.word));
  const problem =
    fillFailure === 'no room for the message'
      ? `The words leave too few cells for the message in ${size}.`
      : fillFailure === 'no clean filler'
        ? `No grid of ${size} was found in which each word stands only once.`
        : `${formatList(names, 'and')} did not fit in ${size}.`;
  const holds = sizeThatHolds(settings, geometry);
  const advice = holds
    ? `A size of ${formatSize(holds)} holds everything.`
    : 'Use fewer or shorter words.';
  return `${problem} ${advice}`;
}
