import papa from 'papaparse';

/** Records under their keys, or plain rows. A cell that a spreadsheet would run is escaped. */
export function formatCsv(records: object[]): string {
  return papa.unparse(records, { escapeFormulae: true, newline: '\n' });
}
