import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt, type Attempt } from '../../../browser/attempt.ts';
import { Choice, TextArea } from '../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../browser/controls/files.tsx';
import type { Form } from '../../../browser/state/form.ts';
import { undoable } from '../../../browser/state/undo.ts';
import { InputError } from '../../../core/errors.ts';
import type { Entry } from '../engine/match.ts';
import { WhichColumnError, type Column } from '../word-list/which-column.ts';
import { parseWordList, type WordList } from '../word-list/word-list.ts';

type WordsForm = Pick<Form<'words' | 'file' | 'column'>, 'value' | 'set' | 'bind'>;

export interface Words {
  list: Attempt<WordList>;
  /** Present when the words may be in any of several columns. */
  columns?: Column[];
}

/** The form's words, which are read again only when they or their column change. */
export function wordsOf(form: WordsForm): ReadonlySignal<Words> {
  const [words, file, column] = (['words', 'file', 'column'] as const).map((name) =>
    computed(() => form.value[name]),
  );
  return computed(() => readWords(words!.value, file!.value, column!.value));
}

export function entriesOf({ list }: Words): Entry[] {
  if (!list.value) throw new InputError(list.problem);
  return list.value.entries;
}

/** A chosen column counts only while the text leaves a doubt. */
function readWords(text: string, fileName: string, column: string): Words {
  const list = attempt(() => parseWordList(text, { fileName }));
  if (!(list.error instanceof WhichColumnError)) return { list };
  return {
    columns: list.error.columns,
    list: column
      ? attempt(() => parseWordList(text, { fileName, column }))
      : { problem: 'Choose the column that holds the words.' },
  };
}

interface Props {
  form: WordsForm;
  words: Words;
  maxMegabytes: number;
}

export function WordsInput({ form, words: { columns }, maxMegabytes }: Props): JSX.Element {
  return (
    <>
      <TextArea
        label="Words"
        rows={8}
        placeholder="One a line, or paste them from a spreadsheet"
        value={form.value.words}
        onChange={(words) =>
          form.set(isEditOf(form.value.words, words) ? { words } : { words, file: '', column: '' })
        }
      />
      {columns && (
        <Choice
          label="Which column holds the words?"
          options={choicesFor(columns)}
          {...form.bind('column')}
        />
      )}
      <OpenFile
        label="Open a word list"
        maxMegabytes={maxMegabytes}
        onOpen={(words, file) =>
          undoable('The file replaced the words.', () => form.set({ words, file, column: '' }))
        }
      />
    </>
  );
}

/** An edit keeps the file's type and the chosen column. A new text must not inherit them. */
function isEditOf(before: string, after: string): boolean {
  return before.split(/[\r\n]/, 1)[0] === after.split('\n', 1)[0];
}

function choicesFor(columns: Column[]): [string, string][] {
  return [
    ['', 'Choose…'],
    ...columns.map(({ number, samples }): [string, string] => [
      String(number),
      `Column ${number}: ${samples.join(', ')}…`,
    ]),
    ...columns.map(({ samples: [heading = ''] }): [string, string] => [
      heading,
      `Under the heading “${heading}”`,
    ]),
    ['all', 'Every cell is a word'],
  ];
}
