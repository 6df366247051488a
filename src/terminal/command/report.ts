import type { FormatFlags } from './options.ts';
import { print, printJson, printCsv } from '../io/output.ts';

interface Views {
  /** For people. */
  lines: () => string[];
  /** For `--csv`: records under their keys, or plain rows. */
  rows?: () => object[];
}

/** Prints a verb's result in the form that its flags ask for. */
export async function report(
  flags: FormatFlags,
  result: object,
  { lines, rows }: Views,
): Promise<void> {
  if (flags.json) printJson(result);
  else if (flags.csv && rows) await printCsv(rows());
  else print(lines().join('\n'));
}
