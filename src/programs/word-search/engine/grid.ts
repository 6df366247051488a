import { InputError } from '../../../core/errors.ts';
import { formatCount, plural, quote } from '../../../core/format.ts';
import { LINE_END } from '../../../core/text.ts';
import { tidyGrid } from './tidy-grid.ts';
import { splitLetters } from './letters.ts';

/** Rows of equal length, with one letter in each cell. */
export type Grid = readonly (readonly string[])[];

/** A cell outside the puzzle's shape. */
export const OUTSIDE = '.';

const MAX_SIDE = 4000;
/** The quotes are those that a spreadsheet puts round its cells. */
const SEPARATORS = /[\s,;|"\u200b]+/g;

interface Row {
  line: number;
  cells: string[];
}

/** Reads a grid with one row a line, its letters side by side or separated. */
export function parseGrid(text: string): Grid {
  const rows: Row[] = [];
  for (const [index, line] of tidyGrid(text.split(LINE_END)).entries()) {
    const cells = parseRow(line, index + 1);
    if (cells.length > 0) rows.push({ line: index + 1, cells });
    if (rows.length > MAX_SIDE) throw tooLarge('The grid has too many rows');
  }
  if (rows.length === 0) throw new InputError('The grid is empty. Give one row of letters a line.');
  checkRectangle(rows);
  return rows.map(({ cells }) => cells);
}

export function formatGrid(grid: Grid): string {
  return grid.map((row) => row.join('')).join('\n');
}

/** A quarter turn to the left: the last column becomes the first row. */
export function rotateGrid(grid: Grid): Grid {
  return grid[0]!.map((_, column) => grid.map((row) => row[column]!)).reverse();
}

function parseRow(text: string, line: number): string[] {
  const letters = text.replace(SEPARATORS, '');
  if (/\p{Cc}/u.test(letters)) {
    throw new InputError(`Line ${line} has a control character. Save the grid as UTF-8 text.`);
  }
  // A letter is a few code units at most, so a far longer line is refused before it is split.
  const cells = letters.length > MAX_SIDE * 8 ? undefined : splitLetters(letters);
  if (!cells || cells.length > MAX_SIDE) throw tooLarge(`Line ${line} has too many letters`);
  return cells;
}

/** Blames a row that differs from most others, so a title above the grid is named as the cause. */
function checkRectangle(rows: Row[]): void {
  const rowsByLength = new Map<number, number>();
  for (const { cells } of rows)
    rowsByLength.set(cells.length, (rowsByLength.get(cells.length) ?? 0) + 1);
  const [width] = [...rowsByLength].reduce((most, next) => (next[1] > most[1] ? next : most));
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (!odd) return;
  throw new InputError(
    `The row on line ${odd.line}, ${quote(odd.cells.join(''))}, has ` +
      `${plural(odd.cells.length, 'letter')} where others have ${width}. ` +
      'Make all rows the same length, and remove any title.',
  );
}

function tooLarge(problem: string): InputError {
  const side = formatCount(MAX_SIDE);
  return new InputError(`${problem}. The limit is ${side} by ${side}.`);
}
