import { InputError } from '../core/errors.ts';
import { formatCount } from '../core/format.ts';
import { LINE_END, decodeText } from '../core/text.ts';
import { readChunks, sourceName } from './files.ts';

const LONGEST_LINE = 10_000;

/**
 * The lines of standard input, each as soon as it is complete. Unlike `readline`, this refuses
 * what is not UTF-8, and a line that never ends.
 */
export async function* inputLines(): AsyncGenerator<string> {
  const decode = (line: string): string => decodeText(Buffer.from(line, 'latin1'), sourceName('-'));
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of readChunks('-')) {
    // One character a byte, so that a chunk may end in the middle of a letter.
    let text = chunk.toString('latin1');
    if (afterReturn && text.startsWith('\n')) text = text.slice(1);
    afterReturn = text.endsWith('\r');
    const lines = (unfinished + text).split(LINE_END);
    unfinished = lines.pop()!;
    for (const line of lines) yield decode(line);
    if (unfinished.length > LONGEST_LINE) {
      const limit = formatCount(LONGEST_LINE);
      throw new InputError(
        `A line of the input is over ${limit} bytes long. Is it the right file?`,
      );
    }
  }
  if (unfinished) yield decode(unfinished);
}
