import { InputError } from '../../../core/errors.ts';
import { formatCount } from '../../../core/format.ts';
import { note } from '../../../terminal/io/output.ts';
import { parseFile } from '../../../terminal/io/reading.ts';
import type { Entry } from '../engine/match.ts';
import { parseWordList, splitTyped } from '../word-list/word-list.ts';

/** A wide table has many cells for each of its words. */
const CELLS_FOR_A_WORD = 50;

export interface WordsFlags {
  words?: string;
  column?: string;
}

/** The words on the command line, and then those in the file. */
export async function readEntries(
  typed: string[],
  { words: fileName, column }: WordsFlags,
  limits: { megabytes: number; words: number },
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
  const list = await parseFile(fileName, limits.megabytes, (text) => {
    refuseIfFarTooLong(text, limits.words);
    return parseWordList(text, { column, fileName });
  });
  list.notes.forEach(note);
  return entries.length > 0 ? [...entries, ...list.entries] : list.entries;
}

/** Reading a list takes a while, so one that is plainly past the limit is not read. */
function refuseIfFarTooLong(text: string, mostWords: number): void {
  const mostCells = mostWords * CELLS_FOR_A_WORD;
  if (text.length <= mostCells) return;
  const cell = /[^\s,;][^\r\n\t,;]*/g;
  for (let cells = 0; cell.test(text); cells++) {
    if (cells < mostCells) continue;
    throw new InputError(
      `The list is far past the limit of ${formatCount(mostWords)} words. Split it.`,
    );
  }
}
