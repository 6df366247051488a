import { InputError } from '../../../core/errors.ts';
import { note } from '../../../terminal/io/output.ts';
import { parseFile } from '../../../terminal/io/reading.ts';
import type { Entry } from '../engine/match.ts';
import { parseWordList, splitTyped } from '../word-list/word-list.ts';

export interface WordsFlags {
  words?: string;
  column?: string;
}

/** The words on the command line, and then those in the file. */
export async function readEntries(
  typed: string[],
  { words: fileName, column }: WordsFlags,
  maxMegabytes: number,
): Promise<Entry[]> {
  const entries = splitTyped(typed).map((word) => ({ word }));
  if (fileName === undefined) {
    if (column !== undefined) throw new InputError('--column needs a file. Add --words FILE.');
    const file = typed.find((word) => word === '-' || /\.(txt|[ct]sv|xlsx?)$/i.test(word));
    if (file) throw new InputError(`${file} looks like a file. Put --words before it.`);
    if (entries.length === 0)
      throw new InputError('There are no words. Give some, or --words FILE.');
    return entries;
  }
  const list = await parseFile(fileName, maxMegabytes, (text) =>
    parseWordList(text, { column, fileName }),
  );
  list.notes.forEach(note);
  return [...entries, ...list.entries];
}
