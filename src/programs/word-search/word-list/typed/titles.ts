/** Tells titles, section headings and instructions from the words among which they stand. */
import type { Line } from './lines.ts';
import { countWords, splitLabel } from './series.ts';
import {
  FORM_LABEL,
  INSTRUCTION,
  LIST_TITLE,
  NUMBERED_TITLE,
  SURROUNDINGS,
} from '../vocabulary.ts';

const MOST_LINES_ABOVE = 4;

export function isMost<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

export const startsSmall = (text: string): boolean => /^\p{Ll}/u.test(text);
export const isAllCapitals = (text: string): boolean => /^\p{Lu}{2}\P{Ll}*$/u.test(text);
const startsWithCapital = (text: string): boolean => /^\p{Lu}[\p{L} ]/u.test(text);

/** Markdown's heading, a closing colon, a line to write on, or a frame round the whole text. */
const HEADING_SIGN = /^#+ |[:：]\**$|_{3}/;
const FRAMED = /^(\*\*|==+|--+) ?[^*]+\1$|^\[[^,]+\]$|^【.+】$/;

/** Lines that look like headings. A look that most lines share is only the list's style. */
export function findPlainHeadings(lines: Line[]): Set<Line> {
  const areFramed = isMost(lines, ({ text }) => FRAMED.test(text));
  const haveClues = isMost(lines, ({ text }) => text.includes(': '));
  const found = lines.filter(({ text, isMarked, isUnderlined, isAfterBlank }) => {
    if (isMarked || (haveClues && startsSmall(text))) return false;
    const isSetApart = isUnderlined && isAfterBlank && !startsSmall(text);
    return isSetApart || HEADING_SIGN.test(text) || (!areFramed && FRAMED.test(text));
  });
  return new Set(found.length < lines.length ? found : []);
}

function isSentence(text: string): boolean {
  const { length: parts } = splitLabel(text).items;
  if (INSTRUCTION.test(text) && parts <= 3) return true;
  if (/[.!?؟।]$/.test(text)) return countWords(text) / parts >= 3.5;
  return /(?:ください|しょう|よう)[。！]?$/.test(text) && text.length > 7;
}

/** As in "Week 3: cat, dog", where only the label is a title. */
export function holdsWords(text: string): boolean {
  const { label, items } = splitLabel(text);
  if (!isMost(items, (item) => countWords(item) <= 2 && !NUMBERED_TITLE.test(item))) return false;
  return items.length > 2 || (label !== undefined && startsSmall(items[0]!));
}

/** Reads as a title or an instruction by its words alone. */
export function soundsLikeTitle(text: string): boolean {
  if (SURROUNDINGS.test(text)) return true;
  if (holdsWords(text)) return false;
  if (FORM_LABEL.test(text)) return true;
  if (startsSmall(text)) return countWords(text) <= 3 && NUMBERED_TITLE.test(text);
  return NUMBERED_TITLE.test(text) || LIST_TITLE.test(text) || isSentence(text);
}

/** Gives a test for a line whose capitals set it apart from the entries. */
export function standsOutFrom(entries: string[]): (text: string) => boolean {
  const [areSmall, areCapitals] = [startsSmall, isAllCapitals].map((test) => isMost(entries, test));
  return (text) =>
    areCapitals
      ? !isAllCapitals(text) && startsWithCapital(text)
      : isAllCapitals(text) || (areSmall! && startsWithCapital(text));
}

/** The headings of a list whose entries `fit` a pattern, such as being numbered. */
export function findHeadingsAmong(lines: Line[], fits: (line: Line) => boolean): Set<Line> {
  const first = lines.findIndex(fits);
  const standsOut = standsOutFrom(lines.filter(fits).map(({ text }) => text));
  const blanksMatter = !isMost(lines.slice(1), ({ isAfterBlank }) => isAfterBlank);

  const headings = new Set<Line>();
  lines.forEach((line, n) => {
    if (fits(line) || line.isMarked || holdsWords(line.text)) return;
    const { text, isAfterBlank } = line;
    const next = lines[n + 1];
    const isAbove =
      n < first &&
      first <= MOST_LINES_ABOVE &&
      lines[first]!.number !== n + 2 &&
      (!startsSmall(text) || countWords(text) > 2 || lines[first]!.number === 1);
    // A word that has lost its number leaves a gap in the count, where a heading leaves none.
    const leavesNoGap = next && next.number <= (lines[n - 1]?.number ?? NaN) + 1;
    const isSetOff = (leavesNoGap && !startsSmall(text)) || (blanksMatter && isAfterBlank);
    const opensSection =
      n > first &&
      next !== undefined &&
      fits(next) &&
      (next.number === 1 ||
        (leavesNoGap && isAfterBlank && standsOut(text)) ||
        (headings.size > 0 && (standsOut(text) || isSetOff)));
    const isFarewell = !next && /^\P{Ll}.* .*!$/u.test(text);
    if (isAbove || opensSection || isFarewell || soundsLikeTitle(text)) headings.add(line);
  });
  return headings;
}
