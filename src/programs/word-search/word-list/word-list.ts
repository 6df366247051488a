/** Reads words as people bring them: a list in any style, or a table with a heading. */
import { InputError } from '../../../core/errors.ts';
import { formatList, quote } from '../../../core/format.ts';
import type { Entry } from '../engine/match.ts';
import { isOnlyAMarker, splitAtMarkers, stripMarkers } from './markers.ts';
import { filledCells, readTables, soundRows, type Row, type Table } from './rows.ts';

const WORD_HEADING = /^words?:?$/i;
const CLUE_HEADING = /^clues?:?$/i;
const NOTES_SHOWN = 5;

export interface WordList {
  entries: Entry[];
  notes: string[];
}

export interface ListOptions {
  /** A heading, a number counting from 1, or `all`. */
  column?: string;
  /** A `.csv` or `.tsv` file is a table even when it has one column. */
  fileName?: string;
}

export interface Column {
  number: number;
  /** Its first cells, any heading included. */
  samples: string[];
}

/** The words may be in any of several columns, so the user must say which. */
export class WhichColumnError extends InputError {
  readonly columns: Column[];

  constructor(problem: string, rows: Row[]) {
    const columns = columnsOf(rows);
    const named = columns
      .slice(0, 12)
      .map(({ number, samples }) => `${number} ${quote(samples[0]!)}`);
    super(
      `${problem} The columns are ${formatList(named, 'and')}. ` +
        'Choose with --column and a heading, a number or all.',
    );
    this.columns = columns;
  }
}

export function parseWordList(raw: string, { column, fileName = '' }: ListOptions = {}): WordList {
  const text = tidy(raw);
  const isSpreadsheet = /\.[ct]sv$/i.test(fileName);
  const asked = column?.normalize().trim().toLowerCase();
  if (!isSpreadsheet && asked === undefined && !/[,;\t"]/.test(text)) return readLines(text);

  const tables = readTables(text);
  const byName = asked !== undefined && !/^(\d+|all)$/.test(asked);
  const isHeading = (cell: string): boolean =>
    byName ? cell.toLowerCase() === asked : WORD_HEADING.test(cell);
  const heading = findHeading(tables, isHeading, isSpreadsheet || byName);
  const table = heading?.table ?? tables.reduce((a, b) => (wideRows(b) > wideRows(a) ? b : a));
  const rows = soundRows(table).slice(heading ? heading.index + 1 : 0);
  const headings = heading ? table.rows[heading.index]!.cells : [];
  const notes = heading?.index ? [skippedNote(table.rows.slice(0, heading.index))] : [];

  if (byName && !heading) throw new WhichColumnError(`No column is headed ${quote(asked)}.`, rows);
  if (asked === 'all') return { entries: readCells(rows, table), notes };
  const wordColumn =
    asked === undefined || byName ? headings.findIndex(isHeading) : Number(asked) - 1;
  const isList = !isSpreadsheet && headings.filter(Boolean).length < 2;
  if (asked === undefined && (!heading || isList)) {
    refuseIfAmbiguous(rows, isSpreadsheet);
    return { entries: readCells(rows, table), notes };
  }
  if (!heading && !rows.some(({ cells }) => cells[wordColumn])) {
    throw new WhichColumnError(`There is nothing in column ${wordColumn + 1}.`, rows);
  }
  const read = readColumn(rows, wordColumn, headings, table.delimiter);
  return { entries: read.entries, notes: [...notes, ...read.notes] };
}

/** Words typed one by one, as on a command line. A comma between them is no part of either. */
export function splitTyped(words: readonly string[]): string[] {
  return words.flatMap((word) => word.split(/[,;]/).map((part) => part.trim())).filter(Boolean);
}

function tidy(text: string): string {
  return text
    .normalize()
    .replace(/[\uFEFF\u200b]/g, '')
    .replace(/\r\n?|[\v\u2028]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/^"?sep=."?$/im, '');
}

/** The plainest list, and the only kind that is ever long. */
function readLines(text: string): WordList {
  const lines = text
    .trim()
    .replace(/ {2,}/g, ' ')
    .split(/ ?\n\s*/);
  if (lines.length > 1 && WORD_HEADING.test(lines[0]!)) lines.shift();
  const entries = toEntries(lines);
  const runTogether = entries.length === 1 && entries[0]!.word.split(' ').length > 2;
  const advice = 'The line was read as one entry. Put commas or line breaks between the words.';
  return { entries, notes: runTogether ? [advice] : [] };
}

/** A heading with others beside it is surer than one alone, which may be a title or just a word. */
function findHeading(
  tables: Table[],
  isHeading: (cell: string) => boolean,
  mayFollowTitle: boolean,
): { table: Table; index: number } | undefined {
  const find = (wanted: (row: Row, index: number) => boolean): ReturnType<typeof findHeading> => {
    for (const table of tables) {
      const index = table.rows.findIndex((row, n) => row.cells.some(isHeading) && wanted(row, n));
      const isLast = index === table.rows.length - 1;
      if (
        index >= 0 &&
        (!isLast || table.rows[index]!.cells.some((cell) => CLUE_HEADING.test(cell)))
      ) {
        return { table, index };
      }
    }
    return undefined;
  };
  return (
    find((row) => filledCells(row) > 1 && !isOnlyAMarker(row.cells[0] || 'blank')) ??
    find((row, index) => filledCells(row) === 1 && (mayFollowTitle || index === 0))
  );
}

function readColumn(rows: Row[], column: number, headings: string[], delimiter: string): WordList {
  const clueColumn = headings.findIndex((cell, n) => n !== column && CLUE_HEADING.test(cell));
  // A typed clue may hold the delimiter. In the last column that is no ambiguity.
  const clueEnd = clueColumn === headings.length - 1 ? undefined : clueColumn + 1;
  const clueOf = ({ cells }: Row): string =>
    clueColumn < 0 ? '' : cells.slice(clueColumn, clueEnd).filter(Boolean).join(`${delimiter} `);

  const words = stripMarkers(rows.map(({ cells }) => cells[column] ?? ''));
  const entries = rows.flatMap((row, n) => {
    const [word, clue] = [words[n], clueOf(row)];
    return word ? { word, ...(clue ? { clue } : {}) } : [];
  });
  const wordless = rows.filter((row, n) => !words[n] && clueOf(row)).slice(0, NOTES_SHOWN);
  return { entries, notes: wordless.map(({ line }) => `Line ${line} has a clue but no word.`) };
}

/** Every cell is a word, and a list may mix its separators. */
function readCells(rows: Row[], { delimiter }: Table): Entry[] {
  const others = delimiter === ',' ? /;/ : /[,;]/;
  const cells = rows.flatMap(contentOf).flatMap((cell) => cell.split(others));
  return toEntries(cells.map((cell) => cell.trim()));
}

function toEntries(cells: string[]): Entry[] {
  const parts = cells.some((cell) => cell.includes(' ')) ? cells.flatMap(splitAtMarkers) : cells;
  // What has no letter, such as a row of dashes, is layout.
  return stripMarkers(parts)
    .filter((word) => /[^\s\-=_*.]/.test(word))
    .map((word) => ({ word }));
}

/** A row's cells, without a number or bullet that stands in a cell of its own before one word. */
function contentOf({ cells }: Row): string[] {
  const filled = cells.filter(Boolean);
  return filled.length === 2 && isOnlyAMarker(filled[0]!) ? filled.slice(1) : filled;
}

function wideRows({ rows }: Table): number {
  return rows.filter((row) => filledCells(row) > 1).length;
}

function refuseIfAmbiguous(rows: Row[], isSpreadsheet: boolean): void {
  const wide = rows.filter((row) => contentOf(row).length > 1).length;
  if (wide > 1 || (wide === 1 && isSpreadsheet && rows.length > 1)) {
    throw new WhichColumnError('There are several columns, and none is headed "word".', rows);
  }
}

function columnsOf(rows: Row[]): Column[] {
  const firstWide = Math.max(
    0,
    rows.findIndex((row) => filledCells(row) > 1),
  );
  const sample = rows.slice(firstWide, firstWide + 4).map(({ cells }) => cells);
  const width = Math.max(0, ...sample.map((cells) => cells.length));
  return Array.from({ length: width }, (_, index) => ({
    number: index + 1,
    samples: sample.flatMap((cells) => cells[index] || []),
  })).filter(({ samples }) => samples.length > 0);
}

function skippedNote(rows: Row[]): string {
  const shown = rows
    .slice(0, NOTES_SHOWN)
    .map(({ line, cells }) => `line ${line} ${quote(cells.filter(Boolean).join(', '))}`);
  if (rows.length > NOTES_SHOWN) shown.push(`${rows.length - NOTES_SHOWN} more`);
  return `Skipped above the heading: ${formatList(shown, 'and')}.`;
}
