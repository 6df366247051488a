/** Tells titles, section headings and instructions from the words among which they stand. */
import type { Line } from './lines.ts';
import { countWords, splitLabel } from './series.ts';
import { FORM_LABEL, INSTRUCTION, LIKELY_WORD_HEADING, TITLE } from './vocabulary.ts';

const MOST_LINES_ABOVE = 4;

export function isMost<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

const startsSmall = (text: string): boolean => /^\p{Ll}/u.test(text);
const startsWithCapital = (text: string): boolean => /^\p{Lu}[\p{L} ]/u.test(text);
const isAllCapitals = (text: string): boolean => /^\p{Lu}{2}\P{Ll}*$/u.test(text);

/** The signs of a line that is no entry. A sign that most lines show is only the list's style. */
const SIGNS: ((line: Line) => boolean)[] = [
  ({ text }) => /^#+ |[:：]\**$|_{3}/.test(text),
  ({ text }) => /^(\*\*|==+|--+) ?[^*]+\1$|^\[[^,]+\]$|^【.+】$/.test(text),
  ({ text, isUnderlined, isAfterBlank }) => isUnderlined && isAfterBlank && !startsSmall(text),
];

/** Lines that are no entries whatever pattern the others follow. */
export function findPlainHeadings(lines: Line[]): Set<Line> {
  const signs = SIGNS.filter((sign, n) => n === 0 || !isMost(lines, sign));
  const found = lines.filter((line) => !line.isMarked && signs.some((sign) => sign(line)));
  return new Set(found.length < lines.length ? found : []);
}

export function isSentence(text: string): boolean {
  if (startsSmall(text)) return false;
  const { label, items } = splitLabel(text);
  if (label && items.length > 2 && isMost(items, (item) => countWords(item) <= 2)) return false;
  const words = countWords(text) / items.length;
  if (INSTRUCTION.test(text) && items.length <= 3) return true;
  if (/[!！]$/.test(text)) return words >= 2;
  return (
    (/[.?؟।]$/.test(text) && words >= 3.5) ||
    (/(?:ください|しょう|よう)。?$/.test(text) && text.length > 7)
  );
}

/** Reads as a title or an instruction by its words alone. */
export function soundsLikeTitle(text: string): boolean {
  const isSeries = splitLabel(text).items.length > 2;
  const isTitle = FORM_LABEL.test(text) || (TITLE.test(text) && !startsSmall(text));
  return (
    isSentence(text) || (isTitle && !isSeries) || (/^\p{L}+ \d+$/u.test(text) && TITLE.test(text))
  );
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
    if (fits(line) || line.isMarked) return;
    const { text, isAfterBlank } = line;
    const next = lines[n + 1];
    const isAbove =
      n < first &&
      first <= MOST_LINES_ABOVE &&
      lines[first]!.number !== n + 2 &&
      (!startsSmall(text) || countWords(text) > 2 || lines[first]!.number === 1);
    const opensSection =
      n > first &&
      next !== undefined &&
      fits(next) &&
      (next.number === 1 ||
        (headings.size > 0 && (standsOut(text) || (blanksMatter && isAfterBlank))));
    if (isAbove || opensSection || soundsLikeTitle(text)) headings.add(line);
  });
  return headings;
}

/**
 * The headings of a list of bare words. "Father Christmas" above "elf" is no title, so capitals
 * count only together with a blank line.
 */
export function findHeadingsAmongWords(lines: Line[]): Set<Line> {
  const standsOut = standsOutFrom(lines.map(({ text }) => text));
  const areWordy = isMost(lines, ({ text }) => countWords(text) > 2 || soundsLikeTitle(text));
  const blocks = splitAtBlanks(lines);
  const headings = new Set<Line>();

  // A title may be followed by an instruction, so all that stands above the last of them goes.
  const top = lines.slice(0, Math.min(MOST_LINES_ABOVE, Math.floor(lines.length / 2)));
  const last = areWordy ? -1 : top.findLastIndex(({ text }) => soundsLikeTitle(text));
  for (const [n, line] of lines.entries()) {
    const isTitle = !areWordy && soundsLikeTitle(line.text);
    if (!line.isMarked && (isTitle || (n < last && standsOut(line.text)))) headings.add(line);
  }

  const [first] = lines;
  if (!first || lines.length < 3) return headings;
  const isSetOff = blocks[0]!.length === 1 && blocks.slice(1).every((block) => block.length > 1);
  const isLongest = lines.slice(1).every(({ text }) => countWords(text) < countWords(first.text));
  const isOdd = standsOut(first.text) || (isLongest && !startsSmall(first.text));
  if (isOdd && (isSetOff || LIKELY_WORD_HEADING.test(first.text))) headings.add(first);
  if (/\S ?[:：] ?\S| [-–—] /.test(first.text) && standsOut(first.text)) headings.add(first);

  const sections = blocks.filter((block) => block.length > 2);
  const isHeaded = ([heading, entry]: Line[]): boolean =>
    standsOut(heading!.text) && !standsOut(entry!.text);
  if (sections.length > 1 && sections.every(isHeaded))
    for (const [heading] of sections) headings.add(heading!);
  return headings;
}

function splitAtBlanks(lines: Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const line of lines) {
    if (line.isAfterBlank || blocks.length === 0) blocks.push([]);
    blocks.at(-1)!.push(line);
  }
  return blocks;
}
