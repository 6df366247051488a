/** Puts one sheet of the last workbook that was opened into the form, or all of them as a book. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Choice } from '../../../../browser/controls/fields.tsx';
import { Saved } from '../../../../browser/state/saved.ts';
import { undoable } from '../../../../browser/state/undo.ts';
import { formatWordList } from '../../word-list/format-list.ts';
import { hasPuzzlePerSheet, readSheetsAsBook } from '../../word-list/sheets-as-book.ts';
import { SHEET_FILE_NAME, type Sheet } from '../../word-list/table/sheets.ts';
import { ReadingNotes } from './entry-table.tsx';
import { replaceWords, type WordsForm } from './words-form.ts';

const EVERY_SHEET = 'all';

const Workbook = v.object({
  sheets: v.array(v.object({ name: v.string(), text: v.string() })),
  /** Every sheet as one table, once that has been chosen. */
  book: v.optional(v.object({ text: v.string(), notes: v.array(v.string()) })),
});

const workbook = new Saved('word-search/workbook', Workbook, () => ({ sheets: [] }));

/** Shows what the command would read: the first sheet or, for a book, all of them. */
export function showWorkbook(form: WordsForm, sheets: Sheet[]): void {
  undoable('The workbook replaced the words.', () => {
    workbook.update(() => ({ sheets: sheets.length > 1 ? sheets : [] }));
    if (form.value.book && hasPuzzlePerSheet(sheets)) showEverySheet(form);
    else showSheet(form, sheets[0]!);
  });
}

/** A book may be asked for after its workbook was opened. */
export function widenToBook(form: WordsForm): void {
  const { sheets } = workbook.value;
  if (form.value.words === sheets[0]?.text && hasPuzzlePerSheet(sheets)) choose(form, EVERY_SHEET);
}

function choose(form: WordsForm, choice: string): void {
  if (choice === EVERY_SHEET)
    undoable('The sheets replaced the words.', () => showEverySheet(form));
  else
    undoable('The sheet replaced the words.', () =>
      showSheet(form, workbook.value.sheets[Number(choice)]!),
    );
}

function showSheet(form: WordsForm, { text }: Sheet): void {
  replaceWords(form, text, SHEET_FILE_NAME);
}

function showEverySheet(form: WordsForm): void {
  const { sheets } = workbook.value;
  const { entries, notes } = readSheetsAsBook(sheets);
  const text = formatWordList(entries);
  workbook.update(() => ({ sheets, book: { text, notes } }));
  replaceWords(form, text, SHEET_FILE_NAME);
}

/** It is offered for as long as the form's words are the workbook's. */
export function SheetChoice({ form }: { form: WordsForm }): JSX.Element | null {
  const { sheets, book } = workbook.value;
  const isBookShown = book?.text === form.value.words;
  const shown = sheets.findIndex(({ text }) => text === form.value.words);
  if (!isBookShown && shown < 0) return null;
  return (
    <>
      <Choice
        label="Sheet of the workbook"
        options={[
          ...sheets.map(({ name }, index) => [String(index), name] as const),
          [EVERY_SHEET, 'Every sheet, a puzzle each'],
        ]}
        value={isBookShown ? EVERY_SHEET : String(shown)}
        onChange={(choice) => choose(form, choice)}
      />
      {isBookShown && <ReadingNotes notes={book.notes} />}
    </>
  );
}
