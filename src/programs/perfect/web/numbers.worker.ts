import { expose } from 'comlink';
import {
  finishWithProgress,
  type ReportProgress,
} from '../../../browser/workers/report-progress.ts';
import { classifyInSteps, type ClassifyResult } from '../engine/numbers/classify.ts';

function classify(number: string, report: ReportProgress): ClassifyResult {
  return finishWithProgress(classifyInSteps({ number }), report);
}

export type Classifier = typeof classifier;
const classifier = { classify };
expose(classifier);
