/** All of a person's work as one file, to take to another computer. */
import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { folderOf } from './folders.ts';
import { recordsUnder, type Records } from './records.ts';

const FORMAT = 'parlour-saves';
const VERSION = 2;
/** A text in JavaScript cannot be much longer. */
export const MAX_BACKUP_MEGABYTES = 500;

const Heading = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
);
const Backup = v.object({
  version: v.pipe(v.number(), v.minValue(1), v.maxValue(VERSION)),
  saves: v.record(v.string(), v.string()),
});

/** A link that was only looked at is no work of the person's. */
export function formatBackup(): string {
  const all = recordsUnder('');
  const isWork = (key: string): boolean =>
    key !== `${folderOf(key)}start` || `${folderOf(key)}about` in all;
  const saves = Object.fromEntries(Object.entries(all).filter(([key]) => isWork(key)));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, saves }, null, 2)}\n`;
}

export function parseBackup(text: string): { version: number; saves: Records } {
  const { success, output } = v.safeParse(Heading, text);
  if (success && v.is(Backup, output)) return output;
  throw new InputError(
    success && output.version > VERSION
      ? 'This file is from a newer Parlour. Open it in a newer copy of the page.'
      : 'This is not a whole file from “Save everything”. Save it again, and open that.',
  );
}
