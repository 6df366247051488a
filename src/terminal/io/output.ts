import { once } from 'node:events';
import { printable } from '../../core/format.ts';

/** Writes lines of results to stdout. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** The same for lines that hold one character for each byte. */
export function printBytes(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`, 'latin1');
}

export function printJson(result: object): void {
  print(JSON.stringify(result));
}

export async function printCsv(records: object[]): Promise<void> {
  print((await import('../../core/csv.ts')).formatCsv(records));
}

/** Writes a line that is no result to stderr. */
export function note(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Waits for a slow reader, so that a long output does not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}
