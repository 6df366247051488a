/** The strategies that a class has handed in. They play on every tab. */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { SavedOrLinked, type LinkSettings } from '../../../browser/state/saved-or-linked.ts';
import { offerUndo } from '../../../browser/state/undo.ts';
import { withSourceNamed } from '../../../core/errors.ts';
import { pack, unpackIfGiven } from '../../../core/packing.ts';
import { fileOf, parseStrategyFile } from '../engine/files/strategy-file.ts';
import { MOST_ADDED, Roster, idFor, refuseTooMany, type ParsedFile } from '../engine/roster.ts';
import type { Strategy } from '../engine/strategies/strategy.ts';

const ENTRY = v.object({
  file: v.string(),
  text: v.pipe(
    v.string(),
    v.check((text) => !attempt(() => parseStrategyFile(text)).problem),
  ),
});
const CLASS = v.object({ entries: v.pipe(v.array(ENTRY), v.maxLength(MOST_ADDED)) });
const LINKED_CLASS = v.object({ version: v.literal(1), ...CLASS.entries });

export type Entry = v.InferOutput<typeof ENTRY>;

/** On these tabs the class changes the result, so a link with none means none. */
const WHOLE_CLASS_PLAYS = ['tournament', 'evolution'];

export const classroom = new SavedOrLinked<{ entries: Entry[] }>({
  name: 'steal-or-deal/class',
  schema: CLASS,
  example: () => ({ entries: [] }),
  toLink: ({ entries }): LinkSettings =>
    entries.length > 0 ? { class: pack({ version: 1, entries }) } : {},
  fromLink: (settings) =>
    unpackIfGiven(settings.get('class'), LINKED_CLASS) ??
    (WHOLE_CLASS_PLAYS.includes(settings.get('tab') ?? '') ? { entries: [] } : undefined),
  holdsWork: ({ entries }) => entries.length > 0,
});

/** For the engine's option `add`. */
export const classFiles = computed(() =>
  classroom.value.entries.map(({ file, text }): ParsedFile => ({
    parsed: parseStrategyFile(text),
    fileName: file,
  })),
);
export const classRoster = computed(() => new Roster({ add: classFiles.value }));

export function isSameEntry(one: Entry, another: Entry): boolean {
  return one.file === another.file && one.text === another.text;
}

export function withEntries(
  { entries }: { entries: Entry[] },
  arrivals: Entry[],
): { entries: Entry[] } {
  const fresh = arrivals.filter((arrival) => !entries.some((entry) => isSameEntry(entry, arrival)));
  refuseTooMany(entries.length + fresh.length);
  return { entries: [...entries, ...fresh] };
}

/** Undo puts back just these, so it spares what has been added since, here or in another tab. */
export function removeEntries(message: string, gone: Entry[]): void {
  const target = classroom.isLinked ? classroom : classroom.own;
  const place = classroom.value.entries.findIndex((entry) => isSameEntry(entry, gone[0]!));
  const isKept = (entry: Entry): boolean => !gone.some((one) => isSameEntry(one, entry));
  target.update(({ entries }) => ({ entries: entries.filter(isKept) }));
  offerUndo(message, () =>
    target.update(({ entries }) => ({
      entries: entries
        .filter(isKept)
        .toSpliced(place, 0, ...gone)
        .slice(0, MOST_ADDED),
    })),
  );
}

export function entryFor(text: string, file: string, ignored?: Set<string>): Entry {
  return {
    file,
    text: JSON.stringify(fileOf(withSourceNamed(file, () => parseStrategyFile(text, ignored)))),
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
