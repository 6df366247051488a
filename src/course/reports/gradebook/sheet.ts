/** A teacher's CSV, of which a few cells are changed and all else is passed through. */
import papa from 'papaparse';
import { InputError } from '../../../core/errors.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_SAMPLED = 30;

export class Sheet {
  readonly rows: string[][] = [];
  readonly separator: string;
  /** The text of each row, with its line end. */
  readonly #texts: string[] = [];

  constructor(text: string) {
    // A file that has been edited may have both kinds of line end, so a row may end in a stray \r.
    const newline = text.includes('\n') ? '\n' : '\r';
    this.separator = separatorOf(text, newline);
    let start = 0;
    papa.parse<string[]>(text, {
      delimiter: this.separator,
      newline,
      step: ({ data, errors, meta }) => {
        if (errors.some(({ type }) => type === 'Quotes'))
          throw new InputError(
            `Row ${this.rows.length + 1} has a quotation mark out of place. Download the gradebook again.`,
          );
        this.rows.push(data.with(-1, data.at(-1)!.replace(/\r$/, '')));
        this.#texts.push(text.slice(start, (start = meta.cursor)));
      },
    });
  }

  set(row: number, column: number, value: string): void {
    const cells = this.rows[row]!;
    while (cells.length < column) cells.push('');
    cells[column] = value;
    const lineEnd = /[\r\n]*$/.exec(this.#texts[row]!.slice(-2))![0];
    this.#texts[row] = papa.unparse([cells], { delimiter: this.separator }) + lineEnd;
  }

  toString(): string {
    return this.#texts.join('');
  }
}

/** The one that gives the most rows the same number of cells. A title above the headings does not decide it. */
function separatorOf(text: string, newline: '\n' | '\r'): string {
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = papa.parse<string[]>(text, { delimiter, newline, preview: ROWS_SAMPLED });
    const widths = data.map(({ length }) => length).filter((width) => width > 1);
    return Math.max(
      0,
      ...widths.map((width) => widths.filter((other) => other === width).length + width / 1000),
    );
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))]!;
}

/** A cell as it is compared: letter case and spacing do not count. */
export function plain(cell = ''): string {
  return cell.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}
