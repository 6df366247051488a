import { expose } from 'comlink';
import { finishReporting, type Report } from '../../../browser/workers/report-progress.ts';
import { classifying, type ClassifyResult } from '../engine/numbers/classify.ts';

function classify(number: string, report: Report): ClassifyResult {
  return finishReporting(classifying({ number }), report);
}

export type Classifier = typeof classifier;
const classifier = { classify };
expose(classifier);
