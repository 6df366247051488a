import { expose } from 'comlink';
import {
  finishWithProgress,
  type ReportProgress,
} from '../../../browser/workers/report-progress.ts';
import { partOfWork, type Work } from '../../../core/work.ts';
import { countWords, type WordCount } from '../engine/classic/count.ts';
import { Coverage } from '../engine/solve/coverage.ts';
import { parseDirections } from '../engine/directions.ts';
import { parseGrid, type Grid } from '../engine/grid.ts';
import { makeFromList, makePuzzles, type MakeResult } from '../engine/make/make.ts';
import type { Entry, Match } from '../engine/match.ts';
import {
  parseMakeOptions,
  type MakeAndPrintOptions,
  type MakeSettings,
} from '../engine/make/settings.ts';
import { MAX_SIDE } from '../engine/make/shapes.ts';
import { Solver } from '../engine/solve/solver.ts';
import type { PrintedPuzzle } from '../worksheet/sheet.ts';

/** More than this is no use on a screen. The command shows everything. */
const SHOWN = { matches: 1000, words: 200, letters: 2000 };

export interface Solution {
  /** Absent when it is too large to draw. */
  grid?: Grid;
  matches: Match[];
  matchCount: number;
  missing: string[];
  missingCount: number;
  counts: WordCount[];
  wordCount: number;
  leftOver: string;
}

function* solution(puzzle: string, entries: Entry[], directions: string): Work<Solution> {
  const grid = parseGrid(puzzle);
  const solver = new Solver(grid, entries);
  const coverage = new Coverage(grid);
  const matches: Match[] = [];
  let matchCount = 0;
  for (const rowMatches of solver.search(parseDirections(directions))) {
    for (const match of solver.matchesOf(rowMatches)) {
      coverage.add(match);
      if (matchCount++ < SHOWN.matches) matches.push(match);
    }
    yield rowMatches.progress / 2;
  }
  const words = solver.entries.slice(0, SHOWN.words).map(({ word }) => word);
  const missing = solver.missing();
  return {
    grid: Math.max(grid.length, grid[0]!.length) <= MAX_SIDE ? grid : undefined,
    matches,
    matchCount,
    missing: missing.slice(0, SHOWN.words),
    missingCount: missing.length,
    counts: (yield* partOfWork(countWords(grid, words), 1, 2)).words,
    wordCount: solver.entries.length,
    leftOver: coverage.leftOver().slice(0, SHOWN.letters),
  };
}

export interface Preview extends Pick<MakeSettings, 'notes' | 'print'> {
  puzzle: PrintedPuzzle;
  /** Of all the puzzles that the list makes. */
  titles: string[];
}

const api = {
  make(
    options: MakeAndPrintOptions,
    report: ReportProgress,
  ): MakeResult & Pick<MakeSettings, 'print'> {
    const settings = parseMakeOptions(options);
    return { ...finishWithProgress(makePuzzles(settings), report), print: settings.print };
  },
  /** The first copy of one puzzle, which is all that the screen shows of a class set or a book. */
  preview(options: MakeAndPrintOptions, title: string, report: ReportProgress): Preview {
    const settings = parseMakeOptions(options);
    const { lists, message, copies, notes, print } = settings;
    const titles = lists.map((list) => list.title);
    const index = Math.max(0, titles.indexOf(title));
    const [puzzle] = finishWithProgress(makeFromList({ ...settings, copies: 1 }, index), report);
    return {
      puzzle: { ...puzzle!, message, number: copies > 1 ? 1 : undefined },
      titles,
      notes,
      print,
    };
  },
  solve(puzzle: string, entries: Entry[], directions: string, report: ReportProgress): Solution {
    return finishWithProgress(solution(puzzle, entries, directions), report);
  },
};

export type Engine = typeof api;

expose(api);
