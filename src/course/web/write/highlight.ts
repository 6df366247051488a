import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/python';

export { parser as pythonParser };

export type HighlightedLine = { text: string; classes: string }[];

/** For code that is only read. It has the editor's colours. */
export function highlightLines(code: string): HighlightedLine[] {
  const lines: HighlightedLine[] = [[]];
  highlightCode(
    code,
    parser.parse(code),
    classHighlighter,
    (text, classes) => lines.at(-1)!.push({ text, classes }),
    () => lines.push([]),
  );
  return lines;
}
