/** Makes puzzles: picks a size, searches for each copy's grid, and explains a failure. */
import { ImpossibleError } from '../../../../core/errors.ts';
import { formatList, quote } from '../../../../core/format.ts';
import { seededRandom } from '../../../../core/random.ts';
import { streamSeed } from '../../../../core/seed.ts';
import { finish, partOfWork, type Work } from '../../../../core/work.ts';
import { OUTSIDE } from '../grid.ts';
import { matchAt, type Match, type Puzzle } from '../match.ts';
import type { Board } from './placing/board.ts';
import { encodeWords, type EncodedWords } from './placing/encoded-words.ts';
import { Geometry } from './placing/geometry.ts';
import { searchForGrid, type SearchFailure } from './placing/search.ts';
import { parseMakeOptions, type MakeOptions, type MakeSettings } from './settings.ts';
import { formatSize } from './shapes.ts';
import { comfortableGrid, largerGrid, sizeThatHolds } from './sizing.ts';

/** How many grids in a row may repeat earlier ones before we conclude that there are no more. */
const MOST_REPEATS = 200;
/** With no size given, a short search and then a larger grid is quicker than a long search. */
const GROWING = { times: 5, effort: 0.2 };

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
  const { seed, title, message, size, shape, directions } = settings;
  const encoded = encodeWords(settings);
  let geometry = size ? new Geometry(shape, size, directions) : comfortableGrid(settings);
  for (let grown = 0; ; grown++) {
    const made = yield* makeCopies(settings, encoded, geometry);
    if (Array.isArray(made)) return { seed, title, message, puzzles: made };

    const larger = size || grown === GROWING.times ? undefined : largerGrid(settings, geometry);
    if (!larger) throw new ImpossibleError(explain(made, settings, encoded, geometry));
    geometry = larger;
  }
}

function* makeCopies(
  settings: MakeSettings,
  encoded: EncodedWords,
  geometry: Geometry,
): Work<Puzzle[] | SearchFailure> {
  const puzzles = new Map<string, Puzzle>();
  for (let stream = 0, repeats = 0; puzzles.size < settings.copies; stream++) {
    const random = seededRandom(streamSeed(settings.seed, stream));
    const search = searchForGrid(geometry, encoded, random, settings.size ? 1 : GROWING.effort);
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
    words: words.map((word, index): Match => {
      const { start, direction } = slots[index + 1]!;
      return matchAt(word, geometry.positionOf(start), direction.name, word.letters.length);
    }),
  };
}

function explain(
  { unplaced, fillFailure }: SearchFailure,
  settings: MakeSettings,
  encoded: EncodedWords,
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
  const holds = sizeThatHolds(settings, encoded, geometry);
  const advice = holds
    ? `A size of ${formatSize(holds)} holds everything.`
    : 'Use fewer or shorter words.';
  return `${problem} ${advice}`;
}
