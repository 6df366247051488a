/** A typed list as lines, with one numbered or bulleted entry in each. */
import { splitClue } from './clues.ts';
import { LAYOUT, leadingNumber, splitAtMarkers, stripMarkers } from './markers.ts';
import { splitSeries } from './series.ts';

const UNSPACED_WORD = String.raw`(?:(?=[\p{L}\p{M}])[\p{Script=Thai}\p{Script=Han}]){2,}`;
const UNSPACED_SERIES = new RegExp(`^${UNSPACED_WORD}(?: ${UNSPACED_WORD}){2,}$`, 'u');

export interface Line {
  /** Counting from 1. */
  line: number;
  /** Without its number or bullet. */
  text: string;
  isMarked: boolean;
  /** The number that it is marked with, or else NaN. */
  number: number;
  isAfterBlank: boolean;
  isUnderlined: boolean;
}

export function readLines(text: string): Line[] {
  const trimmed = text.split('\n').map((line) => line.trim().replace(/ {2,}/g, ' '));
  const typed = withCommasInChain(withNumbersBesideWords(trimmed)).map(withCommasForSpaces);
  const parts = typed.flatMap((whole, index) =>
    LAYOUT.test(whole)
      ? []
      : splitEntries(whole).map((text, nth) => ({
          line: index + 1,
          text,
          isAfterBlank: nth === 0 && LAYOUT.test(typed[index - 1] ?? ''),
          isUnderlined: /^[=-]{3,}$/.test(typed[index + 1] ?? ''),
        })),
  );
  const stripped = stripMarkers(parts.map(({ text }) => text));
  const lines = parts.map((part, n) => {
    const isMarked = stripped[n] !== part.text;
    const number = isMarked ? leadingNumber(part.text) : NaN;
    return { ...part, text: stripped[n]!, isMarked, number };
  });
  return inOrderOfNumbers(lines.filter(({ text }) => text));
}

/** A table that is copied from a PDF has each cell in a line of its own: 1, cat, 2, dog. */
function withNumbersBesideWords(lines: string[]): string[] {
  const numbers = lines.filter((line) => /^\d+$/.test(line));
  const isNumbering = numbers.length > 1 && numbers.every((line, n) => Number(line) === n + 1);
  const wordCount = lines.filter(Boolean).length - numbers.length;
  if (!isNumbering || wordCount < numbers.length) return lines;
  return lines.map((line, n) => {
    if (/^\d+$/.test(line)) return '';
    return line && /^\d+$/.test(lines[n - 1] ?? '') ? `${lines[n - 1]}. ${line}` : line;
  });
}

/** "cat - dog - hen" is a series, if no other line has a dash for a clue. */
function withCommasInChain(lines: string[]): string[] {
  const link = / [-–—] |(?<=.)・/g;
  const [chain = '', ...others] = lines.filter((line) => line.search(link) >= 0);
  const parts = chain.split(link);
  const isChain = parts.length > 2 && parts.every((part) => /^\p{L}\S*(?: \S+)?$/u.test(part));
  if (!isChain || others.length > 0 || lines.filter(Boolean).length > 2) return lines;
  return lines.map((line) => line.replace(link, ', '));
}

/** Thai and Chinese have no spaces within a phrase, so there a space parts two entries. */
function withCommasForSpaces(line: string): string {
  return UNSPACED_SERIES.test(line) ? line.replaceAll(' ', ', ') : line;
}

function splitEntries(line: string): string[] {
  const labelled = /^([^:]+:) +(\(?1[.)] .+)$/.exec(line);
  if (labelled) return [labelled[1]!, ...splitAtMarkers(labelled[2]!)];
  const marked = splitAtMarkers(line);
  if (marked.length > 1) return marked;
  // As in "otter (swims), vole (digs)".
  const items = splitSeries(line);
  return items.length > 1 && items.every((item) => splitClue(item)) ? items : [line];
}

/** Numbered words in several columns are read down the columns, if that is how they count. */
function inOrderOfNumbers(lines: Line[]): Line[] {
  const hasColumns = lines.some(({ line }, n) => line === lines[n - 1]?.line);
  const numbered = lines.filter(({ number }) => number >= 0);
  const isEachOnce = new Set(numbered.map(({ number }) => number)).size === numbered.length;
  if (!hasColumns || !isEachOnce) return lines;
  numbered.sort((a, b) => b.number - a.number);
  return lines.map((line) => (line.number >= 0 ? numbered.pop()! : line));
}
