/** The fields of a form that hold a word list, and what is read from them. */
import { computed, type ReadonlySignal } from '@preact/signals';
import { attempt, type Attempt } from '../../../../browser/attempt.ts';
import type { SavedDocument } from '../../../../browser/state/document.ts';
import type { Form } from '../../../../browser/state/form.ts';
import { InputError } from '../../../../core/errors.ts';
import type { Entry } from '../../engine/match.ts';
import { WhichColumnError, type Column } from '../../word-list/table/which-column.ts';
import { headedColumns, parseWordList, type WordList } from '../../word-list/word-list.ts';

const FIELDS = ['words', 'file', 'column', 'clueColumn'] as const;

export type WordsForm = Pick<
  Form<(typeof FIELDS)[number]>,
  'value' | 'set' | 'bind' | 'undoable'
> & {
  shown: SavedDocument<object>;
  /** Only Make has this field. */
  value: { book?: string };
};

export interface Words {
  list: Attempt<WordList>;
  /** Present when the list is a table of several columns. */
  columns?: Column[];
  /** Whether the table's headings say which column holds the words. */
  isHeaded?: boolean;
}

/** The form's words, which are read again only when they or their columns change. */
export function wordsOf(form: WordsForm): ReadonlySignal<Words> {
  const [words, file, column, clueColumn] = FIELDS.map((name) => computed(() => form.value[name]));
  const book = computed(() => Boolean(form.value.book));
  return computed(() =>
    readWords(words!.value, file!.value, column!.value, clueColumn!.value, book.value),
  );
}

export function entriesOf({ list }: Words): Entry[] {
  if (!list.value) throw new InputError(list.problem);
  return list.value.entries;
}

export function replaceWords(form: WordsForm, words: string, file = ''): void {
  form.set({ words, file, column: '', clueColumn: '' });
}

/** Chosen columns count only while the text is a table. */
function readWords(
  text: string,
  fileName: string,
  column: string,
  clueColumn: string,
  book: boolean,
): Words {
  const list = attempt(() => parseWordList(text, { fileName, book }));
  const unheaded = list.error instanceof WhichColumnError ? list.error.columns : undefined;
  const columns = unheaded ?? attempt(() => headedColumns(text, fileName, book)).value;
  if (!columns) return { list };
  if (unheaded && !column)
    return { columns, list: { problem: 'Choose the column that holds the words.' } };

  const options = {
    fileName,
    book,
    column: column || undefined,
    clueColumn: (column !== 'all' && clueColumn) || undefined,
  };
  const isChosen = column || clueColumn;
  const chosen = isChosen ? attempt(() => parseWordList(text, options)) : list;
  // An edit may have emptied the chosen column.
  const problem =
    chosen.error instanceof WhichColumnError && `${chosen.error.problem} Choose another.`;
  return { columns, isHeaded: !unheaded, list: problem ? { problem } : chosen };
}
