import { interruptible } from '../io/interruptible.ts';
import { print, printCsv, printJson } from '../io/output.ts';
import type { FormatFlags } from './options.ts';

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
  if (flags.json) await interruptible(() => printJson(result));
  else if (flags.csv && rows) await printCsv(rows());
  else await interruptible(() => print(lines().join('\n')));
}
