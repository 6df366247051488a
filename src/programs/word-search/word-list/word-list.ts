/** Reads words as people bring them: a list in any style, or a table with a heading. */
import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/format.ts';
import {
  findAnyHeading,
  findColumnTitles,
  findNamedHeading,
  findWordHeading,
  isNamed,
  type Heading,
} from './table/headings.ts';
import { areColumnTitles } from './table/column-titles.ts';
import { noteOn, type WordList } from './notes.ts';
import { readLongList } from './long-list.ts';
import { filledCells, readTables, type Table } from './table/rows.ts';
import { COMMAS } from './typed/series.ts';
import {
  readColumns,
  readEveryCell,
  readHeaded,
  readPuzzlePerColumn,
  wordColumns,
} from './table/table.ts';
import { tidyCharacters, withTabsBetweenColumns } from './tidy.ts';
import { readTypedList } from './typed/typed-list.ts';
import { WhichColumnError, columnsOf, type Column } from './table/which-column.ts';

export type { WordList };

export interface ListOptions {
  /** A heading, a number counting from 1, or `all`. */
  column?: string;
  /** A heading, or a number counting from 1. */
  clueColumn?: string;
  /** A spreadsheet's file is a table even when it has one column. */
  fileName?: string;
  /** In a book, a table's topics or the titles of its columns part it into puzzles. */
  book?: boolean;
}

const SPREADSHEET = /\.[ct]sv$/i;
const ANY_COMMA = new RegExp(`[${COMMAS}]`);

export function parseWordList(raw: string, options: ListOptions = {}): WordList {
  const isSpreadsheet = SPREADSHEET.test(options.fileName ?? '');
  const { book = false } = options;
  const isChosen = options.column !== undefined || options.clueColumn !== undefined;
  const long = isChosen ? undefined : readLongList(raw, isSpreadsheet);
  if (long) return long;

  const text = tidy(raw, isSpreadsheet);
  const tables = readTables(text);
  if (isChosen) return readChosen(tables, options, isSpreadsheet);

  const heading = findHeading(tables, isSpreadsheet, book);
  if (heading && heading.cells.length > 1) return readHeaded(heading, book);
  if (heading) return readEveryCell(heading);

  const { entries, notes, mayBeTable } = readTypedList(
    isSpreadsheet ? withCellsOnOneLine(text) : text,
    isSpreadsheet,
  );
  if (!mayBeTable) return { entries, notes };
  throw new WhichColumnError(
    'There are several columns, and no row of headings with "word" in it.',
    tableRows(findAnyHeading(tables, isSpreadsheet)),
  );
}

/** The columns to choose from, if the list is a table with headings and several columns. */
export function headedColumns(raw: string, fileName: string, book: boolean): Column[] | undefined {
  const isSpreadsheet = SPREADSHEET.test(fileName);
  // A dictionary has no columns, and is long to cut up.
  if (!/[,;\t|،、，]| {2}/.test(raw)) return undefined;
  const heading = findHeading(readTables(tidy(raw, isSpreadsheet)), isSpreadsheet, book);
  const rows = heading && tableRows(heading);
  return rows && filledCells(rows[0]!) > 1 ? columnsOf(rows) : undefined;
}

/** Words typed one by one, as on a command line. A comma between them is no part of either. */
export function splitTyped(words: readonly string[]): string[] {
  return words
    .flatMap((word) => tidyCharacters(word).split(ANY_COMMA))
    .map((word) => word.trim())
    .filter(Boolean);
}

/** A heading that leaves no doubt which columns to read. Only a book can take several lists. */
function findHeading(tables: Table[], isSpreadsheet: boolean, book: boolean): Heading | undefined {
  return findWordHeading(tables, isSpreadsheet) ?? (book ? findColumnTitles(tables) : undefined);
}

function tidy(raw: string, isSpreadsheet: boolean): string {
  const text = tidyCharacters(raw);
  return isSpreadsheet ? text : withTabsBetweenColumns(text);
}

function withCellsOnOneLine(text: string): string {
  return text.replace(/"[^"]*"/g, (cell) => cell.replaceAll('\n', ' '));
}

function tableRows({ cells, rows }: Heading): Heading['rows'] {
  return cells.length > 0 ? [{ line: 0, cells }, ...rows] : rows;
}

function readChosen(tables: Table[], options: ListOptions, isSpreadsheet: boolean): WordList {
  const { column, clueColumn, book = false } = options;
  const isNumber = (asked: string): boolean => /^\s*\d+\s*$/.test(asked);
  const isAll = column !== undefined && isNamed('all', column);
  if (isAll && clueColumn !== undefined)
    throw new InputError(
      'With --column all, no column is left for clues. Choose one for the words.',
    );

  const name = [isAll ? undefined : column, clueColumn].find((one) => one && !isNumber(one));
  const heading = (name && findNamedHeading(tables, name)) || findAnyHeading(tables, isSpreadsheet);
  if (isAll) return readAllColumns(heading, book);

  function find(asked: string, flag: string): number {
    const index = isNumber(asked)
      ? Number(asked) - 1
      : heading.cells.findIndex((cell) => cell && isNamed(cell, asked));
    if (heading.cells[index] || heading.rows.some(({ cells }) => cells[index])) return index;
    const problem = isNumber(asked)
      ? `There is nothing in column ${index + 1}.`
      : `No column is headed ${quote(asked)}.`;
    throw new WhichColumnError(problem, tableRows(heading), flag);
  }
  const clues = clueColumn === undefined ? undefined : [find(clueColumn, '--clue-column')];
  const words =
    column === undefined ? wordsBeside(heading, clues![0]!) : [find(column, '--column')];
  if (clues && words.includes(clues[0]!))
    throw new InputError('The words and the clues are in the same column. Choose another for one.');
  return readColumns(heading, { words, clues }, book);
}

function readAllColumns(heading: Heading, book: boolean): WordList {
  if (book && areColumnTitles(heading.cells, heading.rows)) return readPuzzlePerColumn(heading);
  const { entries, notes } = readEveryCell(heading);
  const skipped = heading.cells.filter(Boolean).map(quote);
  return { entries, notes: [...notes, ...noteOn('Skipped as headings', skipped)] };
}

/** With only the clues chosen, the words are under their heading, or in the one other column. */
function wordsBeside(heading: Heading, clues: number): number[] {
  const headed = wordColumns(heading).filter((n) => n !== clues);
  if (headed.length > 0) return headed;
  const others = columnsOf(tableRows(heading)).filter(({ number }) => number - 1 !== clues);
  if (others.length === 1) return [others[0]!.number - 1];
  throw new WhichColumnError('No column is headed "word".', tableRows(heading));
}
