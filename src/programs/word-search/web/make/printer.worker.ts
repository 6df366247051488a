import { expose } from 'comlink';
import fontUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline';
import {
  finishWithProgress,
  type ReportProgress,
} from '../../../../browser/workers/report-progress.ts';
import type { MakeResult } from '../../engine/make/make.ts';
import { drawWorksheets } from '../../worksheet/pdf.ts';
import type { MakeSettings } from '../../engine/make/settings.ts';

// The page's security policy forbids `fetch`, even of a data URL.
const font = Uint8Array.from(atob(fontUrl.split(',')[1]!), (character) => character.charCodeAt(0));

const api = {
  print: (result: MakeResult, print: MakeSettings['print'], report: ReportProgress) =>
    finishWithProgress(drawWorksheets(result, print, font), report),
};

export type Printer = typeof api;

expose(api);
