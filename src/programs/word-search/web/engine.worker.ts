import { expose } from 'comlink';
import {
  finishWithProgress,
  type ReportProgress,
} from '../../../browser/workers/report-progress.ts';
import { makePuzzles, type MakeResult } from '../engine/make/make.ts';
import {
  parseMakeOptions,
  type MakeAndPrintOptions,
  type MakeSettings,
} from '../engine/make/settings.ts';
import { solution, type Question, type Solution } from './solve/solution.ts';

const api = {
  make(
    options: MakeAndPrintOptions,
    report: ReportProgress,
  ): MakeResult & Pick<MakeSettings, 'notes' | 'print'> {
    const settings = parseMakeOptions(options);
    const { notes, print } = settings;
    return { ...finishWithProgress(makePuzzles(settings), report), notes, print };
  },
  solve(question: Question, report: ReportProgress): Solution {
    return finishWithProgress(solution(question), report);
  },
};

export type Engine = typeof api;

expose(api);
