import papa from 'papaparse';

/** Papa Parse's own pattern misses a cell that has a line break. */
const FORMULA = /^[=+\-@\t\r]/;

/** Records under their keys, or plain rows. A cell that a spreadsheet would run is escaped. */
export function formatCsv(records: object[]): string {
  return papa.unparse(records, { escapeFormulae: FORMULA, newline: '\n' });
}
