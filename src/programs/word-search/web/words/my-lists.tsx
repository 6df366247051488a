/** Named lists that the browser keeps, for Make and Solve alike. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { TextField } from '../../../../browser/controls/fields.tsx';
import { Saved } from '../../../../browser/state/saved.ts';
import { undoable } from '../../../../browser/state/undo.ts';
import type { WordsForm } from './words-form.ts';

/** A list is kept as it was typed, with what was chosen about it. */
const NamedList = v.object({
  name: v.string(),
  words: v.string(),
  file: v.string(),
  column: v.string(),
  clueColumn: v.string(),
});
type NamedList = v.InferOutput<typeof NamedList>;

const saved = new Saved('word-search/lists', v.object({ lists: v.array(NamedList) }), () => ({
  lists: [],
}));

function keep(list: NamedList): void {
  saved.update(({ lists }) => ({
    lists: [...lists.filter(({ name }) => name !== list.name), list].sort((a, b) =>
      a.name.localeCompare(b.name, undefined, { numeric: true }),
    ),
  }));
}

function remove(name: string): void {
  undoable(`The list “${name}” is removed.`, () =>
    saved.update(({ lists }) => ({ lists: lists.filter((list) => list.name !== name) })),
  );
}

export function MyLists({ form }: { form: WordsForm }): JSX.Element {
  const [typedName, setName] = useState('');
  const name = typedName.trim();
  const { lists } = saved.value;
  const { words, file, column, clueColumn } = form.value;
  const isTaken = lists.some((list) => list.name === name);

  function submit(event: Event): void {
    event.preventDefault();
    const list = { name, words, file, column, clueColumn };
    if (isTaken) undoable(`The list “${name}” is replaced.`, () => keep(list));
    else keep(list);
    setName('');
  }
  function open({ name, ...fields }: NamedList): void {
    undoable(`“${name}” replaced the words.`, () => form.set(fields));
  }

  return (
    <details class="my-lists">
      <summary>My lists{lists.length > 0 && ` (${lists.length})`}</summary>
      <div class="stack">
        <ul>
          {lists.map((list) => (
            <li key={list.name}>
              <button aria-label={`Open ${list.name}`} dir="auto" onClick={() => open(list)}>
                {list.name}
              </button>
              <button
                class="remove"
                aria-label={`Remove the list ${list.name}`}
                onClick={() => remove(list.name)}
              >
                ×
              </button>
            </li>
          ))}
        </ul>
        <form onSubmit={submit}>
          <TextField
            label="Keep this list as"
            placeholder="Week 3"
            value={typedName}
            onChange={setName}
          />
          <button disabled={!name || !words.trim()}>{isTaken ? 'Replace' : 'Keep'}</button>
        </form>
      </div>
    </details>
  );
}
