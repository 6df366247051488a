import papa from 'papaparse';
import { InputError } from '../../../../core/errors.ts';

const DELIMITERS = ['\t', ';', ',', '،', '、', '，'];

/** A row that has something in it. */
export interface Row {
  line: number;
  cells: string[];
  /** The cells with their stray spaces, if they have any. */
  typed?: string[];
}

export interface Table {
  delimiter: string;
  rows: Row[];
  /** The line of a quote that is never closed, which has swallowed the lines after it. */
  brokenAt?: number;
}

/** The text cut up by each delimiter that it has, the likeliest first. */
export function readTables(text: string): Table[] {
  // A tab at either end of a line may be only an indent.
  const present = DELIMITERS.filter((delimiter) =>
    delimiter === '\t' ? /\S *\t+ *\S|^\t.*\t/m.test(text) : text.includes(delimiter),
  );
  return (present.length > 0 ? present : [',']).map((delimiter) => readTable(text, delimiter));
}

export function filledCells({ cells }: Row): number {
  return cells.reduce((count, cell) => count + Number(cell !== ''), 0);
}

export function joinCells(cells: string[]): string {
  return cells.filter(Boolean).join(', ');
}

/** The rest of a row as it was typed, so that "1,000" gains no space. */
export function textFrom({ cells, typed = cells }: Row, column: number, table: Table): string {
  const filled = typed.slice(column).filter((cell) => cell.trim());
  return tidyCell(filled.join(table.delimiter));
}

function tidyCell(cell: string): string {
  return cell.trim().replace(/\s{2,}|[\t\n]/g, ' ');
}

/** Refuses a table that has lost lines to an open quote. */
export function rowsIfIntact({ rows, brokenAt }: Table): Row[] {
  if (brokenAt === undefined) return rows;
  throw new InputError(`A quote mark on line ${brokenAt} is not closed. Close it or take it out.`);
}

/** A typed cell may only begin with a quotation, as in: "Tarka" was one. */
function escapeQuotations(text: string, delimiter: string): string {
  const cell = new RegExp(
    `(?<=^|${delimiter})"[^"\\n${delimiter}]+" *[^"\\s${delimiter}][^\\n${delimiter}]*`,
    'gm',
  );
  return text.replace(cell, (typed) => `"${typed.replace(/^"( *)/, '$1"').replaceAll('"', '""')}"`);
}

/** People type a space before an opening quote, which CSV allows only after it. */
function withSpacesInsideQuotes(text: string, delimiter: string): string {
  // Each match takes in a whole quoted cell, so that nothing within one is changed.
  const quoted = new RegExp(`(^|${delimiter})( *)"([^"]*(?:""[^"]*)*"?)`, 'gm');
  return text.replace(quoted, '$1"$2$3');
}

function readTable(text: string, delimiter: string): Table {
  const tight = withSpacesInsideQuotes(text, delimiter);
  const parse = (csv: string): papa.ParseResult<string[]> =>
    papa.parse(csv, { delimiter, newline: '\n' });
  const strict = parse(tight);
  const { data, errors } =
    strict.errors.length > 0 ? parse(escapeQuotations(tight, delimiter)) : strict;
  const table: Table = { delimiter, rows: [] };
  let line = 1;
  data.forEach((typed, index) => {
    if (index === errors[0]?.row) table.brokenAt = line;
    const row: Row = { line: line++, cells: typed.map(tidyCell) };
    if (typed.some((cell, n) => cell !== row.cells[n])) row.typed = typed;
    for (const cell of typed) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    if (filledCells(row) > 0) table.rows.push(row);
  });
  return table;
}
