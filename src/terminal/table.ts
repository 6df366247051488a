import { eastAsianWidth } from 'get-east-asian-width';
import { formatDecimal, printable } from '../core/format.ts';
import { print } from './output.ts';

type Cell = string | number;

const BAR_WIDTH = 24;

/** Lines of aligned columns. Numbers go to the right, as do the columns listed in `figures`. */
export function formatTable(rows: readonly (readonly Cell[])[], figures: number[] = []): string[] {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths: number[] = [];
  for (const row of texts) {
    row.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(text))));
  }
  const numeric = widths.map(
    (_, column) => figures.includes(column) || typeof rows.at(-1)?.[column] === 'number',
  );
  function align(text: string, column: number): string {
    const padding = ' '.repeat(widths[column]! - widthOf(text));
    return numeric[column] ? padding + text : text + padding;
  }
  return texts.map((row) => row.map(align).join('  ').trimEnd());
}

/** In a terminal, 小 takes two cells and a loose accent takes none. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(/\p{Mn}/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0)!);
  }
  return width;
}

/** A bar for a share from 0 to 1, to an eighth of a character. */
export function formatBar(share: number): string {
  const eighths = Math.round(8 * BAR_WIDTH * Math.max(share, 0)) || 0;
  return '█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'.charAt(eighths % 8).trim();
}

/** Labelled amounts, each with a bar. Bars start from zero, or from the least if that is below it. */
export function formatBars(amounts: [string, number][]): string[] {
  const values = amounts.map(([, value]) => value);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const places = values.every(Number.isInteger) ? 0 : 2;
  const rows = amounts.map(([label, value]) => [
    label,
    formatDecimal(value, places),
    formatBar((value - least) / (most - least)),
  ]);
  return formatTable(rows, [1]);
}

export async function printCsv(records: object[]): Promise<void> {
  print((await import('../core/csv.ts')).formatCsv(records));
}
