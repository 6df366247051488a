import { printable } from '../core/format.ts';
import { print } from './output.ts';

type Cell = string | number;

/** Lines of aligned columns, with numbers to the right. */
export function formatTable(rows: readonly (readonly Cell[])[]): string[] {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths: number[] = [];
  for (const row of texts) {
    row.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, text.length)));
  }
  const align = (text: string, column: number): string =>
    typeof rows.at(-1)?.[column] === 'number'
      ? text.padStart(widths[column]!)
      : text.padEnd(widths[column]!);
  return texts.map((row) => row.map(align).join('  ').trimEnd());
}

/** Prints records under their keys. A cell that a spreadsheet would run is escaped. */
export async function printCsv(records: object[]): Promise<void> {
  const { default: papa } = await import('papaparse');
  print(papa.unparse(records, { escapeFormulae: true, newline: '\n' }));
}
