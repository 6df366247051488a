/** Reads words as people bring them: a list in any style, or a table with a heading. */
import { quote } from '../../../core/format.ts';
import type { Entry } from '../engine/match.ts';
import {
  CLUE_HEADING,
  WORD_HEADING,
  findHeading,
  findTranslatedHeading,
  readUnder,
  type Heading,
} from './headings.ts';
import { isOnlyAMarker, splitAtMarkers, stripMarkers } from './markers.ts';
import { filledCells, readTables, rowsIfIntact, type Row, type Table } from './rows.ts';
import { WhichColumnError } from './which-column.ts';

export interface WordList {
  entries: Entry[];
  notes: string[];
}

interface ListOptions {
  /** A heading, a number counting from 1, or `all`. */
  column?: string;
  /** A `.csv` or `.tsv` file is a table even when it has one column. */
  fileName?: string;
}

export function parseWordList(raw: string, { column, fileName = '' }: ListOptions = {}): WordList {
  const text = tidy(raw);
  const isSpreadsheet = /\.[ct]sv$/i.test(fileName);
  if (column !== undefined) return readChosen(readTables(text), column, isSpreadsheet);
  const glossary = readGlossary(text);
  if (glossary) return glossary;
  if (!isSpreadsheet && !/[,;\t"]/.test(text)) return readLines(text);

  const tables = readTables(text);
  const heading = findHeading(tables, (cell) => WORD_HEADING.test(cell), isSpreadsheet);
  const isTable =
    heading && (isSpreadsheet ? heading.cells : heading.cells.filter(Boolean)).length > 1;
  if (isTable) {
    const columns = [...heading.cells.keys()].filter((n) => WORD_HEADING.test(heading.cells[n]!));
    return readUnder(heading, columns, !isSpreadsheet);
  }
  const { rows, table, notes } = heading ?? unheaded(tables);
  refuseIfAmbiguous(rows, isSpreadsheet && !heading);
  return { entries: readCells(rows, table), notes };
}

function readChosen(tables: Table[], column: string, isSpreadsheet: boolean): WordList {
  const asked = column.normalize().trim().toLowerCase();
  if (!/^(\d+|all)$/.test(asked)) {
    const isAsked = (cell: string): boolean => cell.toLowerCase() === asked;
    const named = findHeading(tables, isAsked, true);
    if (named) return readUnder(named, [named.cells.findIndex(isAsked)], true);
    throw new WhichColumnError(`No column is headed ${quote(column)}.`, unheaded(tables).rows);
  }
  const isHeading = (cell: string): boolean => WORD_HEADING.test(cell) || CLUE_HEADING.test(cell);
  const heading =
    findHeading(tables, isHeading, isSpreadsheet) ??
    findTranslatedHeading(tables) ??
    unheaded(tables);
  const { rows, table, notes } = heading;
  if (asked === 'all') return { entries: readCells(rows, table), notes };
  const index = Number(asked) - 1;
  if (rows.some(({ cells }) => cells[index])) return readUnder(heading, [index]);
  throw new WhichColumnError(`There is nothing in column ${asked}.`, rows);
}

function unheaded(tables: Table[]): Heading {
  const table = tables.reduce((a, b) => (wideRows(b) > wideRows(a) ? b : a));
  return { table, cells: [], rows: rowsIfIntact(table), notes: [] };
}

/** Lines that are all like "otter - swims" or "otter: swims". */
function readGlossary(text: string): WordList | undefined {
  if (!/ [-–—] |: /.test(text)) return undefined;
  const entries: Entry[] = [];
  for (const line of stripMarkers(text.trim().split(/\s*\n\s*/))) {
    const [, word, clue] = /^([^,;\t"]{1,60}?)(?: [-–—] |: )(.+)$/.exec(line) ?? [];
    if (!word || !clue) return undefined;
    entries.push({ word: word.trim(), clue: clue.trim() });
  }
  const notes = ['Each line was read as a word and then its clue.'];
  return entries.length > 1 ? { entries, notes } : undefined;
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
    .replace(/[，、]/g, ',')
    .replace(/^"?sep=."?$/im, '')
    .replace(/^\s*words?: +(?=[^\n]*[,;])/i, '');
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

/** Every cell is a word, and a list may mix its separators. */
function readCells(rows: Row[], { delimiter }: Table): Entry[] {
  const others = delimiter === ',' ? /;/ : /[,;]/;
  const cells = rows.flatMap(contentOf).flatMap((cell) => cell.split(others));
  return toEntries(cells.map((cell) => cell.trim()));
}

function toEntries(cells: string[]): Entry[] {
  const parts = cells.some((cell) => cell.includes(' ')) ? cells.flatMap(splitAtMarkers) : cells;
  // What has no letter, such as a row of dashes, is layout.
  const words = parts.every((part) => /^\p{L}{2}\S*$/u.test(part))
    ? parts
    : stripMarkers(parts).filter((word) => /[^\s\-=_*.`]/.test(word));
  return words.map((word) => ({ word }));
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
    throw new WhichColumnError(
      'There are several columns, and no row of headings with "word" in it.',
      rows,
    );
  }
}
