/** All of a person's work as one file, to take to another computer. */
import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { storedNames, storedText } from './storage.ts';

const FORMAT = 'parlour-saves';
export const MAX_BACKUP_MEGABYTES = 100;

const Heading = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
);
const Contents = v.object({ version: v.literal(1), saves: v.record(v.string(), v.string()) });

export function formatBackup(): string {
  const saves = Object.fromEntries(storedNames().map((name) => [name, storedText(name).peek()]));
  return `${JSON.stringify({ format: FORMAT, version: 1, saves }, null, 2)}\n`;
}

export function parseBackup(text: string): Record<string, string> {
  const { success, output } = v.safeParse(Heading, text);
  if (success && v.is(Contents, output)) return output.saves;
  throw new InputError(
    success && output.version > 1
      ? 'This file is from a newer Parlour. Open it in a newer copy of the page.'
      : 'This is not a whole file from “Save everything”. Save it again, and open that.',
  );
}

/** What the file has replaces what is here under the same names. The rest stays. */
export function loadSaves(saves: Record<string, string>): void {
  for (const [name, text] of Object.entries(saves)) storedText(name).set(text);
}

export function clearSaves(): void {
  for (const name of storedNames()) storedText(name).set(null);
}
