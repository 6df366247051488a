/** What was read, as a table. A change to it is written back to the form as text. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount, plural } from '../../../../core/format.ts';
import type { Entry } from '../../engine/match.ts';
import { formatWordList } from '../../word-list/format-list.ts';
import type { WordList } from '../../word-list/word-list.ts';
import { replaceWords, type WordsForm } from './words-form.ts';

const ROWS_IN_A_PAGE = 10;
const HEADINGS = { word: 'Word', clue: 'Clue', puzzle: 'Puzzle' };

type Field = keyof typeof HEADINGS;

export function EntryTable({ form, list }: { form: WordsForm; list: WordList }): JSX.Element {
  const { entries, notes } = list;
  const [askedPage, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(entries.length / ROWS_IN_A_PAGE) - 1);
  const page = Math.min(askedPage, lastPage);
  const start = page * ROWS_IN_A_PAGE;
  const shown = entries.slice(start, start + ROWS_IN_A_PAGE);
  const fields: Field[] = entries.at(-1)?.puzzle ? ['word', 'clue', 'puzzle'] : ['word', 'clue'];

  const write = (changed: Entry[]): void => replaceWords(form, formatWordList(changed));
  const remove = (index: number): void =>
    form.undoable(`“${entries[index]!.word}” is removed.`, () =>
      write(entries.toSpliced(index, 1)),
    );

  function change(index: number, field: Field, text: string): void {
    if (field === 'word' && !text) return index < entries.length ? remove(index) : undefined;
    const changed = entries.toSpliced(index, 1, { word: '', ...entries[index], [field]: text });
    // The first change rewrites what was typed, and so loses its titles and unread columns.
    if (form.value.words === formatWordList(entries)) write(changed);
    else form.undoable('The list is rewritten as a table.', () => write(changed));
    setPage(Math.floor(index / ROWS_IN_A_PAGE));
  }

  // The empty row has the key that its word will have, so the focus stays when it is filled in.
  const indexes = [...shown.map((_, n) => start + n), entries.length];
  return (
    <details class="entries" open>
      <summary>Read as {plural(entries.length, 'word')}</summary>
      <ReadingNotes notes={notes} />
      <table>
        <thead>
          <tr>
            {fields.map((field) => (
              <th key={field}>{HEADINGS[field]}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {indexes.map((index) => (
            <EntryRow
              key={index}
              number={index + 1}
              entry={entries[index]}
              fields={fields}
              onChange={(field, text) => change(index, field, text)}
              onRemove={() => remove(index)}
            />
          ))}
        </tbody>
      </table>
      {lastPage > 0 && (
        <div class="row pages">
          <button disabled={page === 0} onClick={() => setPage(page - 1)}>
            Earlier
          </button>
          <span class="aside">
            {formatCount(start + 1)} to {formatCount(start + shown.length)}
          </span>
          <button disabled={page === lastPage} onClick={() => setPage(page + 1)}>
            Later
          </button>
        </div>
      )}
    </details>
  );
}

export function ReadingNotes({ notes }: { notes: string[] }): JSX.Element {
  return (
    <ul class="aside reading-notes">
      {notes.map((note) => (
        <li>{note}</li>
      ))}
    </ul>
  );
}

interface RowProps {
  number: number;
  /** Absent in the row for a new word. */
  entry?: Entry;
  fields: Field[];
  onChange: (field: Field, text: string) => void;
  onRemove: () => void;
}

function EntryRow({ number, entry, fields, onChange, onRemove }: RowProps): JSX.Element {
  return (
    <tr>
      {fields.map((field) => (
        <td key={field}>
          <Cell
            label={entry ? `${HEADINGS[field]} ${number}` : `New ${field}`}
            value={entry?.[field] ?? ''}
            placeholder={!entry && field === 'word' ? 'Add…' : undefined}
            isReadOnly={!entry && field !== 'word'}
            onChange={(text) => onChange(field, text)}
          />
        </td>
      ))}
      <td>
        {entry && (
          <button class="remove" aria-label={`Remove ${entry.word}`} onClick={onRemove}>
            ×
          </button>
        )}
      </td>
    </tr>
  );
}

interface CellProps {
  label: string;
  value: string;
  placeholder?: string;
  isReadOnly: boolean;
  onChange: (text: string) => void;
}

/** Keeps its typing until it is left, since reading the list again would trim a space just typed. */
function Cell({ label, value, placeholder, isReadOnly, onChange }: CellProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      type="text"
      dir="auto"
      autocapitalize="off"
      aria-label={label}
      placeholder={placeholder}
      readOnly={isReadOnly}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => {
        setDraft(undefined);
        onChange(event.currentTarget.value.trim());
      }}
    />
  );
}
