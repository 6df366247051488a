/** A dictionary needs none of the care that a typed list does, and would wait for it. */
import { statSync } from 'node:fs';
import { readBytes } from '../../../../terminal/io/reading.ts';
import type { Entry } from '../../engine/match.ts';

/** A shorter list is quick to read in full, and may have been typed. */
const FEWEST_BYTES = 50_000;
/** Anything but Latin letters with an apostrophe inside a word, one word a line. */
const NOT_PLAIN = /[^a-zA-ZÀ-ÖØ-öø-ÿ'\n]|\n[\n']|'\n|^['\n]|'$/;
const HEADING = /^words?\n/i;

/** The entries of a long text file of plain words, one a line. Any other file gives nothing. */
export async function readPlainList(path: string, megabytes: number): Promise<Entry[] | undefined> {
  // A pipe could not be read a second time, and a table may have its heading on any line.
  if (path === '-' || /\.([ct]sv|xlsx?)$/i.test(path) || !isLongFile(path)) return undefined;
  return parsePlainList((await readBytes(path, megabytes)).toString());
}

export function parsePlainList(raw: string): Entry[] | undefined {
  const text = raw.replaceAll('\r\n', '\n').trimEnd();
  if (NOT_PLAIN.test(text) || HEADING.test(text) || !text.includes('\n')) return undefined;
  return text.split('\n').map((word) => ({ word }));
}

/** Any fault is left for the full reader to meet and to name. */
function isLongFile(path: string): boolean {
  try {
    const file = statSync(path);
    return file.isFile() && file.size >= FEWEST_BYTES;
  } catch {
    return false;
  }
}
