/** The strategies that a class has handed in. They play on every tab. */
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { savedOrLinked, type SavedOrLinked } from '../../../browser/state/saved-or-linked.tsx';
import { withSourceNamed } from '../../../core/errors.ts';
import { pack } from '../../../core/packing.ts';
import { about } from '../about.ts';
import { MOST_ADDED, Roster, idFor } from '../engine/roster.ts';
import { fileOf, parseStrategyFile } from '../engine/files/strategy-file.ts';
import type { Strategy } from '../engine/strategies/strategy.ts';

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

const useSavedClass = savedOrLinked(about.name, 'class', CLASS, { version: 1, entries: [] });

export interface Classroom extends SavedOrLinked<v.InferOutput<typeof CLASS>> {
  /** For the engine's option of this name. */
  add: string[];
  roster: Roster;
  /** What a link needs, to bring the class along. */
  carried: Record<string, string>;
  /** Gives the id under which the last of them plays. */
  enter: (entries: Entry[]) => string;
}

export function useClassroom(settings: URLSearchParams): Classroom {
  const saved = useSavedClass(settings);
  const derived = useMemo(() => {
    const add = saved.value.entries.map(({ text }) => text);
    const carried = { class: add.length > 0 ? pack(saved.value) : '' };
    return { add, roster: new Roster({ add }), carried };
  }, [saved.value]);

  function enter(arrivals: Entry[]): string {
    let id = '';
    saved.change(({ version, entries: before }) => {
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
  return { ...saved, ...derived, enter };
}

export function entryFor(text: string, file: string): Entry {
  return {
    file,
    text: JSON.stringify(fileOf(withSourceNamed(file, () => parseStrategyFile(text)))),
  };
}

/** The second pupil to choose a name is shown with a number, as in "Sulker (2)". */
export function titleOf({ id, name }: Pick<Strategy, 'id' | 'name'>): string {
  const copy = id.startsWith(`${idFor(name)}-`) ? id.slice(idFor(name).length + 1) : '';
  return copy ? `${name} (${copy})` : name;
}

export function optionsOf({ all }: Roster): [string, string][] {
  return all.map((strategy) => [strategy.id, titleOf(strategy)]);
}
