import { InputError } from '../../../core/errors.ts';
import { note } from '../../../terminal/io/output.ts';
import { readText } from '../../../terminal/io/reading.ts';
import { curlyQuoteWarning } from '../wording/remarks.ts';

export interface InputFlags {
  in?: string;
}

/** The file to read, `-` for standard input, or nothing when the text itself is given. */
export function sourceOf(typed: string | undefined, flags: InputFlags): string | undefined {
  if (typed !== undefined && flags.in !== undefined)
    throw new InputError('Give either the text or --in, but not both.');
  if (typed !== undefined && typed !== '-') return undefined;
  if (flags.in === undefined && process.stdin.isTTY) note('Type the text, and end it with Ctrl-D.');
  return flags.in ?? '-';
}

export async function wholeText(
  typed: string | undefined,
  flags: InputFlags,
  maxMegabytes: number,
): Promise<string> {
  const source = sourceOf(typed, flags);
  return source === undefined
    ? typed!
    : readText(source, maxMegabytes, { keepByteOrderMark: true });
}

export function warnOfCurlyQuotes(ciphertext: string): boolean {
  const warning = curlyQuoteWarning(ciphertext);
  if (warning) note(warning);
  return warning !== undefined;
}
