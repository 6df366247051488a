/** A typed list as lines, with one numbered or bulleted entry in each. */
import { splitClue } from './clues.ts';
import { leadingNumber, splitAtMarkers, stripMarkers } from './markers.ts';
import { splitSeries } from './series.ts';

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

/** What has no letter, such as a row of dashes, is layout. */
const LAYOUT = /^[\s\-–—=_*.`~#,;|[\]"]*$/;

export function readLines(text: string): Line[] {
  const typed = text.split('\n').map((line) => line.trim().replace(/ {2,}/g, ' '));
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
