/** The strategies that a class has handed in. They play on every tab. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { DropZone, readFile } from '../../../browser/files.tsx';
import { Notice } from '../../../browser/notice.tsx';
import { shelf, type Shelved } from '../../../browser/shelf.tsx';
import { naming } from '../../../core/errors.ts';
import { plural } from '../../../core/format.ts';
import { pack } from '../../../core/packing.ts';
import { about } from '../about.ts';
import { MOST_ADDED, Roster, idFor, refuseTooMany } from '../engine/roster.ts';
import { FILE_MEGABYTES, fileOf, parseStrategyFile } from '../engine/strategy-file.ts';
import type { Strategy } from '../engine/strategy.ts';

const ENTRY = v.object({
  file: v.string(),
  text: v.pipe(
    v.string(),
    v.check((text) => !attempt(() => parseStrategyFile(text)).problem),
  ),
});
const CLASS = v.object({
  version: v.literal(1),
  entries: v.pipe(v.array(ENTRY), v.maxLength(MOST_ADDED)),
});
type Entry = v.InferOutput<typeof ENTRY>;

const useShelf = shelf(about.name, 'class', CLASS, { version: 1, entries: [] });

interface Classroom extends Shelved<v.InferOutput<typeof CLASS>> {
  /** For the engine's option of this name. */
  add: string[];
  roster: Roster;
  /** What a link needs, to bring the class along. */
  carried: Record<string, string>;
  /** Gives the id under which the last of them plays. */
  enter: (entries: Entry[]) => string;
}

export function useClassroom(settings: URLSearchParams): Classroom {
  const shelved = useShelf(settings);
  const derived = useMemo(() => {
    const add = shelved.value.entries.map(({ text }) => text);
    const carried = { class: add.length > 0 ? pack(shelved.value) : '' };
    return { add, roster: new Roster({ add }), carried };
  }, [shelved.value]);

  function enter(arrivals: Entry[]): string {
    let id = '';
    shelved.change(({ version, entries: before }) => {
      const isSame =
        (one: Entry) =>
        (another: Entry): boolean =>
          one.file === another.file && one.text === another.text;
      const entries = [...before, ...arrivals.filter((entry) => !before.some(isSame(entry)))];
      const { added } = new Roster({ add: entries.map(({ text }) => text) });
      id = added[entries.findLastIndex(isSame(arrivals.at(-1)!))]!.id;
      return { version, entries };
    });
    return id;
  }
  return { ...shelved, ...derived, enter };
}

export function entryFor(text: string, file: string): Entry {
  return { file, text: JSON.stringify(fileOf(naming(file, () => parseStrategyFile(text)))) };
}

/** The second pupil to choose a name is shown with a number, as in "Sulker (2)". */
export function titleOf({ id, name }: Pick<Strategy, 'id' | 'name'>): string {
  const copy = id.startsWith(`${idFor(name)}-`) ? id.slice(idFor(name).length + 1) : '';
  return copy ? `${name} (${copy})` : name;
}

export function optionsOf({ all }: Roster): [string, string][] {
  return all.map((strategy) => [strategy.id, titleOf(strategy)]);
}

export function ClassFiles({ classroom }: { classroom: Classroom }): JSX.Element {
  const [faults, setFaults] = useState<string[]>([]);
  const { entries } = classroom.value;
  const keepOnly = (isKept: (entry: Entry, place: number) => boolean): void =>
    classroom.change(({ version }) => ({ version, entries: entries.filter(isKept) }));

  async function take(files: File[]): Promise<void> {
    const tooMany = attempt(() => refuseTooMany(files.length)).problem;
    if (tooMany) {
      setFaults([tooMany]);
      return;
    }
    const read = await Promise.all(
      files.map(async (file) => {
        const { value, problem } = await readFile(file, FILE_MEGABYTES);
        return value === undefined ? { value, problem } : attempt(() => entryFor(value, file.name));
      }),
    );
    const sound = read.flatMap(({ value }) => value ?? []);
    const entered = attempt(() => sound.length > 0 && classroom.enter(sound));
    setFaults([...read, entered].flatMap(({ problem }) => problem ?? []));
  }

  return (
    <>
      {classroom.notices}
      <DropZone label="Add strategy files" onChoose={take}>
        <span role="status">
          {entries.length > 0
            ? `The class has ${plural(entries.length, 'entrant')}.`
            : 'Or drop a whole class’s files here.'}
        </span>
      </DropZone>
      {faults.map((fault, place) => (
        <Notice key={place}>{fault}</Notice>
      ))}
      {entries.length > 0 && (
        <details>
          <summary>Who is in the class</summary>
          <ul class="register">
            {classroom.roster.added.map((strategy, place) => (
              <li key={strategy.id}>
                <span>
                  {titleOf(strategy)} <span class="aside">{entries[place]!.file}</span>
                </span>
                <button
                  aria-label={`Remove ${titleOf(strategy)}`}
                  onClick={() => keepOnly((_, other) => other !== place)}
                >
                  Remove
                </button>
              </li>
            ))}
          </ul>
          <button onClick={() => keepOnly(() => false)}>Remove all</button>
        </details>
      )}
    </>
  );
}
