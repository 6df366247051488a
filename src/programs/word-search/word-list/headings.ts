import { formatList, quote } from '../../../core/format.ts';
import type { Entry } from '../engine/match.ts';
import { isOnlyAMarker, stripMarkers } from './markers.ts';
import { filledCells, rowsIfIntact, type Row, type Table } from './rows.ts';

export const WORD_HEADING = /^words?:?$/i;
export const CLUE_HEADING = /^clues?:?$/i;
/** The same in Spanish, French, German, Italian and Portuguese. */
const TRANSLATED_WORD = /^(palabras?|mots?|wort|wörter|parol[ae]|palavras?):?$/i;
const TRANSLATED_CLUE =
  /^(pistas?|definici[oó]n(es)?|indices?|définitions?|hinweise?|indizio?|definizion[ei]|dicas?):?$/i;
const MOST_NAMED = 5;

/** A table's row of headings, and the rows below it. */
export interface Heading {
  table: Table;
  cells: string[];
  rows: Row[];
  notes: string[];
}

/** A heading with others beside it is surer than one alone, which may be a title or just a word. */
export function findHeading(
  tables: Table[],
  isHeading: (cell: string) => boolean,
  mayFollowTitle: boolean,
): Heading | undefined {
  const beside = (row: Row): boolean =>
    filledCells(row) > 1 && !isOnlyAMarker(row.cells[0] || 'blank');
  const alone = (row: Row, index: number): boolean =>
    filledCells(row) === 1 && (mayFollowTitle || index === 0);

  for (const qualifies of [beside, alone]) {
    for (const table of tables) {
      const index = table.rows.findIndex(
        (row, n) => row.cells.some(isHeading) && qualifies(row, n),
      );
      const cells = table.rows[index]?.cells;
      // With nothing below it, "word" is one more word of a list.
      const heads = index < table.rows.length - 1 || cells?.some((cell) => CLUE_HEADING.test(cell));
      if (!cells || !heads) continue;
      const above = table.rows
        .slice(0, index)
        .map(({ line, cells }) => `line ${line} ${quote(joined(cells))}`);
      const rows = rowsIfIntact(table).slice(index + 1);
      return { table, cells, rows, notes: noteOn('Skipped above the heading', above) };
    }
  }
  return undefined;
}

/** Either of "palabra" and "pista" may be a word to find, so they head a table only together. */
export function findTranslatedHeading(tables: Table[]): Heading | undefined {
  const heading = findHeading(tables, (cell) => TRANSLATED_WORD.test(cell), true);
  const isTable =
    heading?.cells.some(headsClues) && heading.rows.some((row) => filledCells(row) > 1);
  return isTable ? heading : undefined;
}

function headsClues(cell: string): boolean {
  return CLUE_HEADING.test(cell) || TRANSLATED_CLUE.test(cell);
}

/** `tellsUnread` is for where other columns may have been meant, as words or as clues. */
export function readUnder(
  heading: Heading,
  columns: number[],
  notesUnreadColumns = false,
): { entries: Entry[]; notes: string[] } {
  const { cells } = heading;
  const isRepeat = (row: Row): boolean =>
    filledCells(row) > 1 && joined(row.cells) === joined(cells);
  const rows = heading.rows.filter((row) => !isRepeat(row));
  const clueColumns = [...cells.keys()].filter(
    (n) => headsClues(cells[n]!) && !columns.includes(n),
  );

  const read = columns.flatMap((column, nth) => {
    const words = stripMarkers(rows.map((row) => row.cells[column] ?? ''));
    return rows.map((row, n) => ({
      line: row.line,
      word: words[n]!,
      clue: clueIn(row, clueColumns[nth], heading),
    }));
  });
  const hasClues = read.some(({ clue }) => clue);
  const wordless = read.filter(({ word, clue }) => clue && !word).map(({ line }) => `line ${line}`);
  const clueless = read
    .filter(({ word, clue }) => hasClues && word && !clue)
    .map(({ word }) => quote(word));
  const ignored =
    notesUnreadColumns && !hasClues ? cells.filter((cell, n) => cell && !columns.includes(n)) : [];
  return {
    entries: read
      .filter(({ word }) => word)
      .map(({ word, clue }) => (clue ? { word, clue } : { word })),
    notes: [
      ...heading.notes,
      ...noteOn('Skipped for having a clue but no word', wordless),
      ...noteOn('Shown as the word itself, for lack of a clue', clueless),
      ...noteOn(
        'Only the words and a column headed "clue" are read, not those headed',
        ignored.map(quote),
      ),
    ],
  };
}

/** A typed clue may hold the delimiter. In the last column that is no ambiguity. */
function clueIn({ cells }: Row, column: number | undefined, heading: Heading): string {
  if (column === undefined) return '';
  const end = column === heading.cells.length - 1 ? undefined : column + 1;
  return joined(cells.slice(column, end), heading.table.delimiter);
}

function joined(cells: string[], delimiter = ','): string {
  return cells.filter(Boolean).join(`${delimiter} `);
}

function noteOn(subject: string, items: string[]): string[] {
  const more = items.length > MOST_NAMED ? [`${items.length - MOST_NAMED} more`] : [];
  return items.length > 0
    ? [`${subject}: ${formatList([...items.slice(0, MOST_NAMED), ...more], 'and')}.`]
    : [];
}
