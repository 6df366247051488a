/** Finds the row of headings in a table. */
import { splitClue } from '../typed/clues.ts';
import { isOnlyAMarker } from '../typed/markers.ts';
import { nameLine, noteOn } from '../notes.ts';
import { areColumnTitles } from './column-titles.ts';
import { filledCells, joinCells, rowsIfIntact, type Row, type Table } from './rows.ts';
import { soundsLikeTitle, standsOutFrom, startsSmall } from '../typed/titles.ts';
import {
  ANSWER_HEADING,
  CLUE_HEADING,
  LANGUAGE_NAME,
  LIKELY_WORD_HEADING,
  NUMBER_HEADING,
  PUZZLE_HEADING,
  WORD_HEADING,
} from '../vocabulary.ts';

/** Headings further down than this are not looked for. */
const MOST_ROWS_ABOVE = 100;

/** A table's row of headings, which is empty if it has none, and the rows below it. */
export interface Heading {
  table: Table;
  cells: string[];
  rows: Row[];
  notes: string[];
}

/** Whether the cells are headings beyond doubt, as in "Term, Definition" or "Spanish, English". */
export function isRowOfHeadings(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  const has = (heading: RegExp): boolean => filled.some((cell) => heading.test(cell));
  if (filled.length > 1 && filled.every((cell) => LANGUAGE_NAME.test(cell))) return true;
  if (has(ANSWER_HEADING) && has(CLUE_HEADING) && !isMixedWithWords(filled)) return true;
  return has(LIKELY_WORD_HEADING) && (has(CLUE_HEADING) || has(PUZZLE_HEADING));
}

/** "question, answer, reply" is a row of words. Headings are alone, or have capitals. */
function isMixedWithWords(cells: string[]): boolean {
  const named = cells.filter(
    (cell) => ![NUMBER_HEADING, PUZZLE_HEADING].some((heading) => heading.test(cell)),
  );
  return named.length > 2 && named.some(startsSmall);
}

/** The heading of a table that says which column holds the words. */
export function findWordHeading(tables: Table[], isSpreadsheet: boolean): Heading | undefined {
  const isSure = (row: Row, table: Table): boolean =>
    row.cells.some((cell) => WORD_HEADING.test(cell)) &&
    (isSpreadsheet || table.delimiter === '\t' || isRowOfHeadings(row.cells) || isTop(row, table));
  const isLikely = (row: Row, table: Table): boolean =>
    row.cells.some((cell) => LIKELY_WORD_HEADING.test(cell))
      ? isRowOfHeadings(row.cells) || (isTop(row, table) && headsNarrowTable(row))
      : row.cells.some((cell) => ANSWER_HEADING.test(cell)) &&
        isRowOfHeadings(row.cells) &&
        isTop(row, table);

  const sure = findRow(tables, (row, table) => isWide(row) && isSure(row, table));
  const likely = findRow(tables, (row, table) => isWide(row) && isLikely(row, table));
  // Rows that start with their numbers are wide too, if the numbers have a heading.
  const isFilled = (row: Row): boolean =>
    isWide(row) || (filledCells(row) > 2 && NUMBER_HEADING.test(likely!.cells[0] || '#'));
  const isLikelyFirst =
    likely?.rows.some(isFilled) &&
    (!sure || (isRowOfHeadings(likely.cells) && likely.rows.length > sure.rows.length));
  const wide = isLikelyFirst ? likely : sure;
  if (wide) return isSpreadsheet || !isRunningText(wide) ? wide : undefined;
  const isAlone = (row: Row): boolean => WORD_HEADING.test(joinCells(row.cells));
  return isSpreadsheet ? findRow(tables, isAlone) : undefined;
}

/** A heading with others beside it is surer than one alone, which may be a title or just a word. */
export function findNamedHeading(tables: Table[], name: string): Heading | undefined {
  const hasName = ({ cells }: Row): boolean => cells.some((cell) => isNamed(cell, name));
  return findRow(tables, (row) => hasName(row) && filledCells(row) > 1) ?? findRow(tables, hasName);
}

export function isNamed(cell: string, name: string): boolean {
  return cell.toLowerCase() === name.normalize().trim().toLowerCase();
}

/** The heading of lists that stand side by side, each under its title. */
export function findColumnTitles(tables: Table[]): Heading | undefined {
  return findRow(
    tables,
    (row, table) =>
      isTop(row, table) &&
      areColumnTitles(row.cells, table.rows.slice(table.rows.indexOf(row) + 1)),
  );
}

/** For columns that are chosen by number: any headings or titles, so that they are not read. */
export function findAnyHeading(tables: Table[], isSpreadsheet: boolean): Heading {
  const headsOthers = (row: Row, table: Table): boolean =>
    isTop(row, table) &&
    (isRowOfHeadings(row.cells) || row.cells.slice(1).some((cell) => CLUE_HEADING.test(cell)));
  const found =
    findWordHeading(tables, isSpreadsheet) ??
    findRow(tables, headsOthers) ??
    findColumnTitles(tables);
  if (found) return found;

  const wideRows = ({ rows }: Table): number => rows.filter(isWide).length;
  const table = tables.reduce((a, b) => (wideRows(b) > wideRows(a) ? b : a));
  const rows = rowsIfIntact(table);
  const standsOut = standsOutFrom(rows.map(({ cells }) => joinCells(cells)));
  const isTitle = (text: string): boolean =>
    soundsLikeTitle(text) || standsOut(text) || WORD_HEADING.test(text);
  const start = rows.findIndex((row) => filledCells(row) > 1 || !isTitle(joinCells(row.cells)));
  return below(table, [], Math.max(0, start), Math.max(0, start));
}

function findRow(tables: Table[], test: (row: Row, table: Table) => boolean): Heading | undefined {
  for (const table of tables) {
    const index = table.rows.slice(0, MOST_ROWS_ABOVE).findIndex((row) => test(row, table));
    const row = table.rows[index];
    if (!row) continue;
    // With nothing below it, "word" is one more word of a list.
    const isEmptyTable = filledCells(row) === 2 && isRowOfHeadings(row.cells);
    if (index < table.rows.length - 1 || isEmptyTable)
      return below(table, row.cells, index, index + 1);
  }
  return undefined;
}

function below(table: Table, cells: string[], above: number, start: number): Heading {
  const skipped = table.rows
    .slice(0, above)
    .map(({ line, cells }) => nameLine({ line, text: joinCells(cells) }));
  const subject = `Skipped above the ${cells.length > 0 ? 'heading' : 'table'}`;
  return { table, cells, rows: rowsIfIntact(table).slice(start), notes: noteOn(subject, skipped) };
}

/** Several cells, of which the first is neither a number nor a word with the start of its clue. */
function isWide(row: Row): boolean {
  const [first = ''] = row.cells;
  const isEntry = first !== '' && (isOnlyAMarker(first) || splitClue(first)?.style === 'dash');
  return filledCells(row) > 1 && !isEntry;
}

/** The first row of several cells that is no title. */
function isTop(row: Row, { rows }: Table): boolean {
  return (
    row ===
    rows.find(
      (one) => one === row || (filledCells(one) > 1 && !soundsLikeTitle(joinCells(one.cells))),
    )
  );
}

/** Two columns besides any numbers, as under "Mot, Anglais", but not "Spelling words, Week 3". */
function headsNarrowTable({ cells }: Row): boolean {
  const named = cells.filter((cell) => cell && !NUMBER_HEADING.test(cell));
  const isTitle = (cell: string): boolean => /\d/.test(cell) && !LIKELY_WORD_HEADING.test(cell);
  const areCapitals = named.every((cell) => !/^\p{Ll}/u.test(cell));
  return (named.length <= 2 || areCapitals) && !named.some(isTitle);
}

/** "noun, verb, word," goes on in the next line, and "noun: a name, word" is a clue. */
function isRunningText({ cells, rows, table }: Heading): boolean {
  if (table.delimiter === '\t') return false;
  const wraps =
    cells.at(-1) === '' && rows.at(-1)?.cells.at(-1) !== '' && filledCells({ line: 0, cells }) > 2;
  return wraps || splitClue(cells[0]!)?.style === 'colon';
}
