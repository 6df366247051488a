import type { JSX } from 'preact';
import { Choice, TextField } from '../../../../browser/controls/fields.tsx';
import { download, fileNameFor } from '../../../../browser/download.ts';
import { WorkerCaller } from '../../../../browser/workers/in-worker.ts';
import { TaskProgress } from '../../../../browser/workers/task-views.tsx';
import { Task, type TaskContext } from '../../../../browser/workers/task.ts';
import type { MakeAndPrintOptions } from '../../engine/make/settings.ts';
import { engine } from '../call-engine.ts';
import { makeForm } from './make-fields.tsx';
import type { Printer } from './printer.worker.ts';
import PrinterWorker from './printer.worker.ts?worker&inline';

const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;

const printer = new WorkerCaller<Printer>(PrinterWorker);

/** Placing the words is counted as the first half of the work, and drawing as the second. */
const printing = new Task<MakeAndPrintOptions, void>(async (options, { signal, report }) => {
  const half = (nth: number): TaskContext<never> => ({
    signal,
    report: (share) => report((nth + share) / 2),
  });
  const made = await engine.call(half(0), (api, onProgress) => api.make(options, onProgress));
  const pdf = await printer.call(half(1), (api, onProgress) =>
    api.print(made, made.print, onProgress),
  );
  download(fileNameFor(made.title, 'pdf'), 'application/pdf', pdf);
});

/** There are no options while the words make no puzzle. */
export function Printing({ options }: { options?: MakeAndPrintOptions }): JSX.Element {
  const { status } = printing;
  return (
    <>
      <div class="fields">
        <TextField label="Different sheets" {...makeForm.bind('copies')} />
        <Choice label="Paper" options={PAPERS} {...makeForm.bind('paper')} />
      </div>
      <button class="primary" disabled={!options} onClick={() => printing.start(options!)}>
        {status?.isRunning ? 'Making the PDF…' : 'Download PDF'}
      </button>
      <TaskProgress label="Making the PDF" task={printing} status={status} />
    </>
  );
}
