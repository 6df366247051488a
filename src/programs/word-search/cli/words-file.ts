import { decodeText } from '../../../core/files/decode-text.ts';
import { InputError, withSourceNamed } from '../../../core/errors.ts';
import { interruptible } from '../../../terminal/io/interruptible.ts';
import { note } from '../../../terminal/io/output.ts';
import { readBytes, sourceName } from '../../../terminal/io/reading.ts';
import type { Entry } from '../engine/match.ts';
import { SHEET_FILE_NAME, chooseSheet, isWorkbook } from '../word-list/table/sheets.ts';
import { refuseIfFarTooLong } from '../word-list/too-long.ts';
import { parseWordList, splitTyped } from '../word-list/word-list.ts';

export interface WordsFlags {
  words?: string;
  column?: string;
  clueColumn?: string;
  sheet?: string;
}

/** The words on the command line, and then those in the file. */
export async function readEntries(
  typed: string[],
  flags: WordsFlags,
  limits: { megabytes: number; words: number },
): Promise<Entry[]> {
  const entries = splitTyped(typed).map((word) => ({ word }));
  const { words: path, column, clueColumn, sheet } = flags;
  if (path === undefined) {
    refuseSignsOfAFile(typed, flags);
    if (entries.length === 0)
      throw new InputError('There are no words. Give some, or --words FILE.');
    return entries;
  }
  const { text, fileName } = await readListFile(path, limits.megabytes, sheet);
  const list = await interruptible(() =>
    withSourceNamed(sourceName(path), () => {
      refuseIfFarTooLong(text, limits.words);
      return parseWordList(text, { column, clueColumn, fileName });
    }),
  );
  list.notes.forEach(note);
  return entries.length > 0 ? [...entries, ...list.entries] : list.entries;
}

function refuseSignsOfAFile(typed: string[], { column, clueColumn, sheet }: WordsFlags): void {
  const needingFile = { '--column': column, '--clue-column': clueColumn, '--sheet': sheet };
  for (const [flag, value] of Object.entries(needingFile))
    if (value !== undefined) throw new InputError(`${flag} needs a file. Add --words FILE.`);
  const file = typed.find((word) => word === '-' || /\.(txt|[ct]sv|xlsx?)$/i.test(word));
  if (file) throw new InputError(`${file} looks like a file. Put --words before it.`);
}

/** The text of a file, or of one sheet of a workbook, with a name that tells its kind. */
async function readListFile(
  path: string,
  maxMegabytes: number,
  sheet?: string,
): Promise<{ text: string; fileName: string }> {
  const bytes = await readBytes(path, maxMegabytes);
  const source = sourceName(path);
  if (!isWorkbook(path, bytes)) {
    if (sheet === undefined) return { text: decodeText(bytes, source), fileName: path };
    throw new InputError(`${source} is no .xlsx workbook, so it has no sheets. Leave out --sheet.`);
  }
  const { readWorkbook } = await import('../word-list/table/workbook.ts');
  const sheets = await readWorkbook(bytes, source);
  const { text, notes } = withSourceNamed(source, () => chooseSheet(sheets, sheet));
  notes.forEach(note);
  return { text, fileName: SHEET_FILE_NAME };
}
