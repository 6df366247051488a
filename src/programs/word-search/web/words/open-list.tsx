import type { JSX } from 'preact';
import { Choice } from '../../../../browser/controls/fields.tsx';
import { OpenBytes } from '../../../../browser/controls/files.tsx';
import { undoable } from '../../../../browser/state/undo.ts';
import { WorkerCaller } from '../../../../browser/workers/in-worker.ts';
import { TaskProgress } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { decodeText } from '../../../../core/files/decode-text.ts';
import { SHEET_FILE_NAME, isWorkbook, type Sheet } from '../../word-list/table/sheets.ts';
import { replaceWords, type WordsForm } from './words-form.ts';
import type { WorkbookReader } from './workbook.worker.ts';
import WorkbookWorker from './workbook.worker.ts?worker&inline';

const reader = new WorkerCaller<WorkbookReader>(WorkbookWorker);

/** Only the chosen sheet is saved. The others are at hand until the page is closed. */
const opening = new Task<{ form: WordsForm; bytes: Uint8Array; name: string }, Sheet[]>(
  async ({ form, bytes, name }, context) => {
    const sheets = await reader.call(context, (api) => api.readWorkbook(bytes, name));
    showSheet(form, sheets[0]!);
    return sheets;
  },
);

function showSheet(form: WordsForm, { text }: Sheet): void {
  undoable('The sheet replaced the words.', () => replaceWords(form, text, SHEET_FILE_NAME));
}

export function OpenList(props: { form: WordsForm; maxMegabytes: number }): JSX.Element {
  const { form, maxMegabytes } = props;
  const status = opening.status?.input.form === form ? opening.status : undefined;
  const sheets = status?.result ?? [];
  const shown = sheets.findIndex(({ text }) => text === form.value.words);

  function open(bytes: Uint8Array, name: string): void {
    if (isWorkbook(name, bytes)) return opening.start({ form, bytes, name });
    opening.forget();
    const text = decodeText(bytes, name);
    undoable('The file replaced the words.', () => replaceWords(form, text, name));
  }

  return (
    <>
      <OpenBytes label="Open a word list" maxMegabytes={maxMegabytes} onOpen={open} />
      <TaskProgress label="Opening the workbook" task={opening} status={status} />
      {sheets.length > 1 && shown >= 0 && (
        <Choice
          label="Sheet of the workbook"
          options={sheets.map(({ name }, index) => [String(index), name])}
          value={String(shown)}
          onChange={(index) => showSheet(form, sheets[Number(index)]!)}
        />
      )}
    </>
  );
}
