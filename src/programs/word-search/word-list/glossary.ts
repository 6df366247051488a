/** A list in which most lines are a word and its clue. */
import { commonestStyle, splitClue, type WordAndClue } from './clues.ts';
import { isRowOfHeadings } from './headings.ts';
import type { Line } from './lines.ts';
import { nameLine, noteOn, noteOnMissingClues, type WordList } from './notes.ts';
import { countWords, splitLabel, unquote } from './series.ts';
import { findHeadingsAmong, isMost, soundsLikeTitle, standsOutFrom } from './titles.ts';
import { TITLE } from './vocabulary.ts';

export function readGlossary(lines: Line[]): (WordList & { skipped: Line[] }) | undefined {
  const found = lines.flatMap(({ text }) => splitClue(text) ?? []);
  const plain = lines.filter(({ text }) => !splitClue(text) && !soundsLikeTitle(text));
  if (found.length < 2 || found.length < plain.length || areLabelledSeries(lines)) return undefined;

  const style = commonestStyle(found);
  const cuts = new Map(lines.map((line) => [line, splitClue(line.text, style)]));
  const titles = findTitlesWithSigns(lines, cuts, style);
  const rest = lines.filter((line) => !titles.includes(line));
  const headings = findHeadingsAmong(rest, (line) => cuts.get(line) !== undefined);
  const kept = rest.filter((line) => !headings.has(line));

  // As in "swims in the river - otter".
  const isReversed = found.every(({ word, clue }) => countWords(word) > 2 && countWords(clue) < 2);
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
      ...noteOnMissingClues(entries),
    ],
  };
}

/** Opening lines that only look like entries: "Week 3: Rivers" or "word - clue". */
function findTitlesWithSigns(
  lines: Line[],
  cuts: Map<Line, WordAndClue | undefined>,
  style: string,
): Line[] {
  const standsOut = standsOutFrom(lines.map(({ text }) => text));
  const areMarked = isMost(lines, ({ isMarked }) => isMarked);
  const areTitled = isMost(lines, (line) => TITLE.test(cuts.get(line)?.word ?? ''));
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
      (!areTitled && TITLE.test(cut.word)) ||
      (standsOut(line.text) && soundsLikeTitle(`${cut.word}:`));
    const heads = isHeadingRow(line) && !isHeadingRow(lines[n + 1]);
    if (line.isMarked || !(areMarked || isOdd || isNamed || heads)) break;
    titles.push(line);
  }
  return titles;
}

/** "Birds: heron, wren, owl" has a label and three words, where "big: large, huge" has a clue. */
function areLabelledSeries(lines: Line[]): boolean {
  const series = lines.filter(({ text }) => splitClue(text)).map(({ text }) => splitLabel(text));
  const isSeries = ({ label, items }: (typeof series)[number]): boolean =>
    label !== undefined &&
    (items.length > 2 || /[s\d]$/.test(label)) &&
    (!/^\p{Ll}/u.test(label) || (items.length > 2 && label.endsWith('s'))) &&
    isMost(items, (item) => countWords(item) <= 2 || / and /.test(item));
  return isMost(series, isSeries) && series.slice(1).every(({ label }) => label);
}
