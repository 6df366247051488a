import { expose } from 'comlink';
import {
  finishWithProgress,
  type ReportProgress,
} from '../../../browser/workers/report-progress.ts';
import { makeFromList, makePuzzles, type MakeResult } from '../engine/make/make.ts';
import {
  parseMakeOptions,
  type MakeAndPrintOptions,
  type MakeSettings,
} from '../engine/make/settings.ts';
import type { PrintedPuzzle } from '../worksheet/sheet.ts';
import { solution, type Question, type Solution } from './solve/solution.ts';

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
  solve(question: Question, report: ReportProgress): Solution {
    return finishWithProgress(solution(question), report);
  },
};

export type Engine = typeof api;

expose(api);
