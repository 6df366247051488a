/** The two ways from a program's pages to paper: a PDF, and the browser's own printing. */
import { escapeHtml } from '../../core/format.ts';
import type { Work } from '../../core/work.ts';
import { fontFaces } from '../../print/fonts.ts';
import type { Page } from '../../print/pages.ts';
import { formatSvg } from '../../print/svg.ts';
import type { Measure } from '../../print/text.ts';
import { download, fileNameFor } from '../download.ts';
import { printHtml } from '../print-html.ts';
import { WorkerCaller } from '../workers/in-worker.ts';
import type { TaskContext } from '../workers/task.ts';
import { loadFonts, measureFor } from './fonts.ts';
import type { PdfWorkerApi } from './pdf.worker.ts';
import PdfWorker from './pdf.worker.ts?worker&inline';

const PAUSE_EVERY_MILLISECONDS = 40;

export interface Sheets {
  title: string;
  /** All that they say, so that the right fonts can be loaded. */
  text: string;
  layOut: (measure: Measure) => Work<Page[]>;
}

const pdfWorker = new WorkerCaller<PdfWorkerApi>(PdfWorker);

export async function downloadPdf(sheets: Sheets, context: TaskContext<never>): Promise<void> {
  const pages = await pagesOf(sheets, context.signal);
  const fonts = await loadFonts(sheets.text);
  const pdf = await pdfWorker.call(context, async (writer) => {
    await writer.begin(sheets.title, fonts);
    for (const [index, page] of pages.entries()) {
      await writer.add(page());
      context.report(index / pages.length);
    }
    return writer.finish();
  });
  download(fileNameFor(sheets.title, 'pdf'), 'application/pdf', pdf);
}

export async function printSheets(sheets: Sheets, context: TaskContext<never>): Promise<void> {
  const pages = await pagesOf(sheets, context.signal);
  function* drawAll(): Work<string> {
    let pictures = '';
    for (const [index, page] of pages.entries()) {
      pictures += formatSvg(page());
      context.report(index / pages.length);
      yield 0;
    }
    return pictures;
  }
  const pictures = await withPauses(drawAll(), context.signal);
  const { width, height } = pages[0]!();
  const style = `${fontFaces(await loadFonts(sheets.text))}
    @page { size: ${width}pt ${height}pt; margin: 0 }
    body { margin: 0 }
    svg { display: block; width: 100%; height: 99.9vh }
    svg + svg { break-before: page }`;
  const head = `<meta charset="utf-8"><title>${escapeHtml(sheets.title)}</title><style>${style}</style>`;
  await printHtml(sheets.title, `<!doctype html>${head}${pictures}`);
}

export async function pagesOf({ text, layOut }: Sheets, signal: AbortSignal): Promise<Page[]> {
  return withPauses(layOut(await measureFor(text)), signal);
}

/** Only the page can measure with the device's fonts, so this work pauses for it to answer keys. */
async function withPauses<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
  for (let paused = Date.now(); ;) {
    signal.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (Date.now() - paused < PAUSE_EVERY_MILLISECONDS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    paused = Date.now();
  }
}
