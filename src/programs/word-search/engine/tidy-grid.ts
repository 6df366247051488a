/** Grids as people type or export them: with numbered rows, a title, or empty spreadsheet cells. */
import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/format.ts';

/** Gives as many lines as it gets, so that an error can still name one. */
export function tidyGrid(lines: string[]): string[] {
  const rows = lines.filter(hasCells);
  refuseTitle(rows);
  const numbered =
    rows.length > 1 && rows.every((row, n) => Number(/^\s*(\d+)\W\D+$/.exec(row)?.[1]) === n + 1);
  return markEmptyCells(numbered ? lines.map((line) => line.replace(/\d+[.):]?/, '')) : lines);
}

function hasCells(line: string): boolean {
  return /[^\s,;"]/.test(line);
}

/** A title may be as long as a row, but it is not spaced out as the rows are. */
function refuseTitle([first = '', ...rest]: string[]): void {
  const isSpaced = (line: string): boolean => /^\s*[^\s,;](?:[\s,;]+[^\s,;])+[\s,;]*$/u.test(line);
  if (rest.length < 2 || !/^\s*\p{L}{2}/u.test(first) || !rest.every(isSpaced)) return;
  throw new InputError(`The first line, ${quote(first.trim())}, looks like a title. Take it out.`);
}

/** A spreadsheet's empty cell is outside the shape. Without a mark, its row would close up. */
function markEmptyCells(lines: string[]): string[] {
  const first = lines.find(hasCells) ?? '';
  const delimiter = /[,;\t]/.exec(first)?.[0];
  if (
    !delimiter ||
    !lines.some(
      (line) =>
        line.includes(delimiter.repeat(2)) ||
        line.startsWith(delimiter) ||
        line.endsWith(delimiter),
    )
  )
    return lines;

  const width = first.split(delimiter).length;
  const used = new Set<number>();
  for (const line of lines.filter(hasCells)) {
    const cells = line.split(delimiter);
    if (cells.length !== width) return lines;
    cells.forEach((cell, column) => hasCells(cell) && used.add(column));
  }
  return lines.map((line) =>
    hasCells(line)
      ? line
          .split(delimiter)
          .map((cell, column) => (used.has(column) && !hasCells(cell) ? '.' : cell))
          .join('')
      : line,
  );
}
