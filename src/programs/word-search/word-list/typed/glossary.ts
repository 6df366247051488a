/** A list in which most lines are a word and its clue. */
import { commonestStyle, splitClue, type WordAndClue } from './clues.ts';
import { isRowOfHeadings } from '../table/headings.ts';
import type { Line } from './lines.ts';
import { nameLine, noteOn, noteOnMissingClues, type WordList } from '../notes.ts';
import { countWords, splitLabel, unquote } from './series.ts';
import {
  findHeadingsAmong,
  isMost,
  soundsLikeTitle,
  standsOutFrom,
  startsSmall,
} from './titles.ts';
import { CLUE_HEADING, NUMBERED_TITLE } from '../vocabulary.ts';

export interface Glossary extends WordList {
  skipped: Line[];
}

export function readGlossary(typed: Line[]): Glossary | undefined {
  const { lines, joined } = joinWrappedClues(typed);
  const found = lines.flatMap(({ text }) => splitClue(text) ?? []);
  const plain = lines.filter(({ text }) => !splitClue(text) && !soundsLikeTitle(text));
  if (found.length < 2 || found.length < plain.length || areLabelledSeries(lines)) return undefined;

  const style = commonestStyle(found);
  const first = lines.findIndex(({ text }) => splitClue(text));
  const cuts = new Map(
    lines.map((line, n) => [line, splitClue(line.text, style, line.isMarked || n > first)]),
  );
  const titles = findTitlesWithSigns(lines, cuts, style);
  const rest = lines.filter((line) => !titles.includes(line));
  const headings = findHeadingsAmong(rest, (line) => cuts.get(line) !== undefined);
  const kept = rest.filter((line) => !headings.has(line));

  const cutsOf = (some: Line[]): WordAndClue[] => some.flatMap((line) => cuts.get(line) ?? []);
  const isReversed = areCluesFirst(cutsOf(titles), cutsOf(kept));
  const entries = kept.map((line) => {
    const cut = cuts.get(line);
    if (!cut) return { word: unquote(line.text.replace(/ *[-–—:=]$/, '')) };
    return isReversed ? { word: cut.clue, clue: cut.word } : { word: cut.word, clue: cut.clue };
  });
  const inOtherStyles = kept.filter((line) => (cuts.get(line)?.style ?? style) !== style);
  return {
    entries,
    skipped: [...titles, ...headings],
    notes: [
      `Each line was read as ${isReversed ? 'a clue and then its word' : 'a word and then its clue'}.`,
      ...noteOn('Unlike the other lines, but read the same way', inOtherStyles.map(nameLine)),
      ...noteOn('Read as the rest of the clue above', joined.map(nameLine)),
      ...noteOnMissingClues(entries),
    ],
  };
}

/** As a line of headings says, or else as in "swims in the river - otter". */
function areCluesFirst(titles: WordAndClue[], entries: WordAndClue[]): boolean {
  const heading = titles.find(({ word, clue }) => isRowOfHeadings([word, clue]));
  if (heading && CLUE_HEADING.test(heading.word)) return true;
  if (heading && CLUE_HEADING.test(heading.clue)) return false;
  return (
    entries.every(({ word, clue }) => countWords(word) > countWords(clue)) &&
    isMost(entries, ({ word }) => countWords(word) > 2) &&
    isMost(entries, ({ clue }) => countWords(clue) < 2)
  );
}

/** Each word has a line of its own, and its clue has the next, as on copied flash cards. */
export function readAlternating(lines: Line[]): Glossary | undefined {
  const skipped = lines.slice(0, lines.length % 2);
  const rest = lines.slice(skipped.length);
  const alternates = ({ text, isMarked }: Line, n: number): boolean =>
    n % 2 === 0
      ? countWords(text) <= 2
      : !isMarked && countWords(text) > 2 * splitLabel(text).items.length;
  if (rest.length < 6 || !rest.every(alternates) || skipped.some(({ text }) => startsSmall(text)))
    return undefined;
  const entries = rest.flatMap(({ text }, n) =>
    n % 2 === 0 ? { word: unquote(text), clue: rest[n + 1]!.text } : [],
  );
  return { entries, skipped, notes: ['Every second line was read as the clue to the word above.'] };
}

/** A long clue that is copied from a page runs on into the next line. */
function joinWrappedClues(typed: Line[]): { lines: Line[]; joined: Line[] } {
  const [lines, joined]: [Line[], Line[]] = [[], []];
  for (const line of typed) {
    const { text, isMarked, isAfterBlank } = line;
    const above = lines.at(-1);
    const mayRunOn = !isMarked && !isAfterBlank && startsSmall(text) && !splitClue(text);
    const isClueLike = countWords(text) > 2 || text.endsWith('.');
    if (above && mayRunOn && isClueLike && / .*[^.!?)]$/.test(splitClue(above.text)?.clue ?? '')) {
      lines[lines.length - 1] = { ...above, text: `${above.text} ${text}` };
      joined.push(line);
    } else lines.push(line);
  }
  return { lines, joined };
}

/** Opening lines that only look like entries: "Week 3: Rivers" or "word - clue". */
function findTitlesWithSigns(
  lines: Line[],
  cuts: Map<Line, WordAndClue | undefined>,
  style: string,
): Line[] {
  const standsOut = standsOutFrom(lines.map(({ text }) => text));
  const areMarked = isMost(lines, ({ isMarked }) => isMarked);
  const areTitled = isMost(lines, (line) => NUMBERED_TITLE.test(cuts.get(line)?.word ?? ''));
  const isHeadingRow = (line?: Line): boolean => {
    const cut = line && cuts.get(line);
    return cut !== undefined && isRowOfHeadings([cut.word, cut.clue]);
  };

  const titles: Line[] = [];
  for (const [n, line] of lines.entries()) {
    const cut = cuts.get(line);
    if (!cut) continue;
    const isOdd = cut.style !== style && (standsOut(line.text) || soundsLikeTitle(line.text));
    const isNamed =
      (!areTitled && NUMBERED_TITLE.test(cut.word)) ||
      (standsOut(line.text) && soundsLikeTitle(`${cut.word}:`));
    const heads = isHeadingRow(line) && !isHeadingRow(lines[n + 1]);
    if (line.isMarked || !(areMarked || isOdd || isNamed || heads)) break;
    titles.push(line);
  }
  return titles;
}

/** "Birds: heron, wren, owl" has a label and three words, where "big: large, huge" has a clue. */
function areLabelledSeries(lines: Line[]): boolean {
  const texts = lines.map(({ text }) => text).filter((text) => splitClue(text));
  const series = texts.filter((text) => splitClue(text)!.style === 'colon').map(splitLabel);
  const hasPlural = series.some(({ label = '' }) => /[s\d]$/.test(label));
  const isSeries = ({ label, items }: (typeof series)[number]): boolean =>
    label !== undefined &&
    (startsSmall(label)
      ? items.length > 2 && label.endsWith('s')
      : items.length > 2 || hasPlural) &&
    isMost(items, (item) => countWords(item) <= 2 || item.includes(' and '));
  return (
    series.filter(isSeries).length * 2 > texts.length && series.slice(1).every(({ label }) => label)
  );
}
