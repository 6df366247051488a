import { InputError } from '../../../../core/errors.ts';
import { formatList, quote } from '../../../../core/format.ts';
import { filledCells, type Row } from './rows.ts';

export interface Column {
  number: number;
  /** Its first cells, any heading included. */
  samples: string[];
}

/** The words may be in any of several columns, so the user must say which. */
export class WhichColumnError extends InputError {
  /** The message without its advice on flags, which a page cannot follow. */
  readonly problem: string;
  readonly columns: Column[];

  constructor(problem: string, rows: Row[], flag = '--column') {
    const columns = columnsOf(rows);
    const named = columns
      .slice(0, 12)
      .map(({ number, samples }) => `${number} ${quote(samples[0]!)}`);
    super(
      `${problem} The columns are ${formatList(named, 'and')}. ` +
        `Choose with ${flag} and a heading${flag === '--column' ? ', a number or all' : ' or a number'}.`,
    );
    this.problem = problem;
    this.columns = columns;
  }
}

export function columnsOf(rows: Row[]): Column[] {
  const firstWide = Math.max(
    0,
    rows.findIndex((row) => filledCells(row) > 1),
  );
  const sample = rows.slice(firstWide, firstWide + 4).map(({ cells }) => cells);
  const width = Math.max(0, ...sample.map((cells) => cells.length));
  return Array.from({ length: width }, (_, index) => ({
    number: index + 1,
    samples: sample.flatMap((cells) => cells[index] || []),
  })).filter(({ samples }) => samples.length > 0);
}
