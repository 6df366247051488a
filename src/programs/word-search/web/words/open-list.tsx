import type { JSX } from 'preact';
import { OpenBytes } from '../../../../browser/controls/files.tsx';
import { WorkerCaller } from '../../../../browser/workers/in-worker.ts';
import { TaskProgress } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { decodeText } from '../../../../core/files/decode-text.ts';
import { isWorkbook } from '../../word-list/table/sheets.ts';
import { SheetChoice, showWorkbook } from './sheet-choice.tsx';
import { replaceWords, type WordsForm } from './words-form.ts';
import type { WorkbookReader } from './workbook.worker.ts';
import WorkbookWorker from './workbook.worker.ts?worker&inline';

const reader = new WorkerCaller<WorkbookReader>(WorkbookWorker);

const opening = new Task<{ form: WordsForm; bytes: Uint8Array; name: string }, void>(
  async ({ form, bytes, name }, context) => {
    const { shown } = form;
    const sheets = await reader.call(context, (api) => api.readWorkbook(bytes, name));
    if (form.shown === shown) showWorkbook(form, sheets);
  },
);

export function OpenList(props: { form: WordsForm; maxMegabytes: number }): JSX.Element {
  const { form, maxMegabytes } = props;
  const status = opening.status?.input.form === form ? opening.status : undefined;

  function open(bytes: Uint8Array, name: string): void {
    if (isWorkbook(name, bytes)) return opening.start({ form, bytes, name });
    opening.forget();
    const text = decodeText(bytes, name);
    form.undoable('The file replaced the words.', () => replaceWords(form, text, name));
  }

  return (
    <>
      <OpenBytes label="Open a word list" maxMegabytes={maxMegabytes} onOpen={open} />
      <TaskProgress label="Opening the workbook" task={opening} status={status} />
      <SheetChoice form={form} />
    </>
  );
}
