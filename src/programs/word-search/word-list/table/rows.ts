import papa from 'papaparse';
import { InputError } from '../../../../core/errors.ts';

const DELIMITERS = ['\t', ';', ',', '،', '、', '，'];

/** A row that has something in it. */
export interface Row {
  line: number;
  cells: string[];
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

export function joinCells(cells: string[], delimiter = ','): string {
  return cells.filter(Boolean).join(delimiter === '\t' ? ' ' : `${delimiter} `);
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
  return text.replace(cell, (typed) => `"${typed.replaceAll('"', '""')}"`);
}

function readTable(text: string, delimiter: string): Table {
  // People type a space before an opening quote, which CSV does not allow.
  const tight = text.replace(new RegExp(`(^|${delimiter}) +"`, 'gm'), '$1"');
  const parse = (csv: string): papa.ParseResult<string[]> =>
    papa.parse(csv, { delimiter, newline: '\n' });
  const strict = parse(tight);
  const { data, errors } =
    strict.errors.length > 0 ? parse(escapeQuotations(tight, delimiter)) : strict;
  const table: Table = { delimiter, rows: [] };
  let line = 1;
  data.forEach((cells, index) => {
    if (index === errors[0]?.row) table.brokenAt = line;
    const row = { line: line++, cells };
    cells.forEach((cell, column) => {
      if (cell.includes('\n')) line += cell.split('\n').length - 1;
      cells[column] = cell.trim().replace(/\s{2,}|[\t\n]/g, ' ');
    });
    if (filledCells(row) > 0) table.rows.push(row);
  });
  return table;
}
