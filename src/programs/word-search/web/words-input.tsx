import './words/words.css';
import type { JSX } from 'preact';
import { TextArea } from '../../../browser/controls/fields.tsx';
import { ColumnChoices } from './words/column-choices.tsx';
import { EntryTable } from './words/entry-table.tsx';
import { OpenList } from './words/open-list.tsx';
import { replaceWords, type Words, type WordsForm } from './words/words-form.ts';

export { entriesOf, wordsOf, type Words } from './words/words-form.ts';

interface Props {
  form: WordsForm;
  words: Words;
  maxMegabytes: number;
}

export function WordsInput({ form, words, maxMegabytes }: Props): JSX.Element {
  return (
    <>
      <TextArea
        label="Words"
        rows={6}
        placeholder="One a line, or paste them from a document or a spreadsheet"
        value={form.value.words}
        onChange={(text) =>
          isEditOf(form.value.words, text) ? form.set({ words: text }) : replaceWords(form, text)
        }
      />
      <OpenList form={form} maxMegabytes={maxMegabytes} />
      <ColumnChoices form={form} words={words} />
      {words.list.value && <EntryTable form={form} list={words.list.value} />}
    </>
  );
}

/** An edit keeps the file's type and the chosen columns. A new text must not inherit them. */
function isEditOf(before: string, after: string): boolean {
  return before.split(/[\r\n]/, 1)[0] === after.split('\n', 1)[0];
}
