/** A list with no row of headings, read by the pattern that most of its lines follow. */
import { quote } from '../../../../core/format.ts';
import type { Entry } from '../../engine/match.ts';
import { findHeadingsAmongWords } from './bare-words.ts';
import { splitClue } from './clues.ts';
import { readAlternating, readGlossary } from './glossary.ts';
import { readLabelledPairs } from './labelled-pairs.ts';
import { findGreetingAndSignature } from './letter.ts';
import { readLines, type Line } from './lines.ts';
import { isOnlyAMarker, stripMarkers } from './markers.ts';
import { nameLine, noteOn, type WordList } from '../notes.ts';
import { withoutRemarks } from './remarks.ts';
import { COMMAS, countWords, finishSeries, splitLabel, unquote } from './series.ts';
import {
  findHeadingsAmong,
  findPlainHeadings,
  isMost,
  soundsLikeTitle,
  standsOutFrom,
} from './titles.ts';
import { WORD_HEADING } from '../vocabulary.ts';

const ENDS_IN_COMMA = new RegExp(`[${COMMAS}]$`);

interface TypedList extends WordList {
  /** Whether it may as well be a table, with words in only one of its columns. */
  mayBeTable: boolean;
}

export function readTypedList(text: string, isSpreadsheet: boolean): TypedList {
  // A list copied from code, such as `words = ['cat', 'dog']`, loses its name and brackets.
  const all = readLines(text.replace(/^\s*(?:\w+ = )?\[(?=\s*["'])([^\]]*)\];?\s*$/, '$1'));
  if (all.length > 1 && !all[0]!.isMarked && WORD_HEADING.test(all[0]!.text)) all.shift();
  const plainHeadings = new Set([...findPlainHeadings(all), ...findGreetingAndSignature(all)]);
  const { lines, notes: onRemarks } = withoutRemarks(
    all.filter((line) => !plainHeadings.has(line)),
  );

  const glossary = readLabelledPairs(lines) ?? readGlossary(lines) ?? readAlternating(lines);
  const { headings, strays } = glossary
    ? { headings: new Set(glossary.skipped), strays: [] }
    : sortByPattern(lines);
  const kept = lines.filter((line) => !headings.has(line));
  const skipped = [...plainHeadings, ...headings].sort((a, b) => a.line - b.line);
  const { entries, notes } = glossary ?? readItems(kept, isSpreadsheet);
  const hasSections = skipped.some(({ line }) => line > (kept[0]?.line ?? 0));
  return {
    entries,
    notes: [
      ...noteOn('Skipped as a title, a heading or an instruction', skipped.map(nameLine)),
      ...noteOn('Unlike the other lines, but read as a word', strays.map(nameLine)),
      ...onRemarks,
      ...notes,
    ],
    mayBeTable: !glossary && mayBeTable(kept, isSpreadsheet, hasSections),
  };
}

/** Of the lines that break the pattern, headings are skipped and strays are kept. */
function sortByPattern(lines: Line[]): { headings: Set<Line>; strays: Line[] } {
  const isMarked = (line: Line): boolean => line.isMarked;
  const isSeries = ({ text }: Line): boolean =>
    (itemsOf(text).length > 1 || ENDS_IN_COMMA.test(text)) && !soundsLikeTitle(text);
  const likelyEntries = lines.filter((line) => line.isMarked || !soundsLikeTitle(line.text));
  const marked = lines.filter(isMarked).length;

  if (marked > 1 && marked * 2 >= likelyEntries.length) {
    const headings = findHeadingsAmong(lines, isMarked);
    return { headings, strays: lines.filter((line) => !line.isMarked && !headings.has(line)) };
  }
  const series = lines.filter(isSeries);
  const hasLongSeries = series.some(({ text }) => itemsOf(text).length > 2);
  // Each series may have a heading, and the first a title too.
  const mostOthers = likelyEntries.at(-1) === series.at(-1) ? series.length + 1 : series.length;
  if (hasLongSeries && likelyEntries.length - series.length <= mostOthers)
    return { headings: findHeadingsAmong(lines, isSeries), strays: [] };

  const headings = findHeadingsAmongWords(lines);
  const words = lines.filter((line) => !headings.has(line));
  const standsOut = standsOutFrom(words.map(({ text }) => text));
  const areShort = isMost(words, ({ text }) => countWords(text) <= 2);
  const mayBeHeading = ({ text, isAfterBlank }: Line, n: number): boolean =>
    ((n === 0 || isAfterBlank) && words.length > 2 && standsOut(text)) ||
    (areShort && countWords(text) > 3 && itemsOf(text).length === 1);
  return { headings, strays: words.filter(mayBeHeading) };
}

/** A line's items, without a number or bullet that stands in a cell of its own before one word. */
function itemsOf(text: string): string[] {
  const { items } = splitLabel(text);
  return items.length === 2 && isOnlyAMarker(items[0]!) ? items.slice(1) : items;
}

function readItems(lines: Line[], isSpreadsheet: boolean): WordList {
  const entries: Entry[] = [];
  const [labels, withClues, notes]: [string[], string[], string[]] = [[], [], []];
  lines.forEach((line, n) => {
    const { label } = splitLabel(line.text);
    if (label && !WORD_HEADING.test(label)) labels.push(quote(label));
    let items = itemsOf(line.text);

    const above = lines[n - 1]?.text ?? '';
    const isSeries = items.length > 1 || (ENDS_IN_COMMA.test(above) && n === lines.length - 1);
    const endsSeries = isSeries && !ENDS_IN_COMMA.test(line.text) && !line.text.includes('\t');
    if (endsSeries && !isSpreadsheet) {
      const finished = finishSeries(items);
      items = finished.items;
      notes.push(...finished.notes);
    }
    for (const item of items.length > 1 ? stripMarkers(items) : items) {
      const cut = splitClue(item);
      if (cut?.isSure) withClues.push(nameLine({ ...line, text: item }));
      if (item)
        entries.push(
          cut?.isSure
            ? { word: cut.word, clue: cut.clue }
            : { word: unquote(item.replace(/(?<=\S) *(?::|_{3,})$/, '')) },
        );
    }
  });
  notes.push(...noteOnDoubtfulSigns(lines, entries));
  if (entries.length > 0 && entries.every(({ word }) => countWords(word) > 2))
    notes.push('A space does not separate words. Put commas or line breaks between them.');
  return {
    entries,
    notes: [
      ...noteOn('Skipped as a label', labels),
      ...noteOn('Read as a word and its clue', withClues),
      ...notes,
    ],
  };
}

/** A comma may be part of an entry, as in "Washington, D.C.", and a slash may stand between two. */
function noteOnDoubtfulSigns(lines: Line[], entries: Entry[]): string[] {
  const split = lines.filter(({ text }) => itemsOf(text).length > 1 && !splitLabel(text).label);
  const rare = split.length * 2 < lines.length ? split : [];
  const slashed = entries.map(({ word }) => word).filter((word) => /\p{L}\/\p{L}/u.test(word));
  return [
    ...noteOn('Read as several entries, for lack of quotes', rare.map(nameLine)),
    ...noteOn(
      'Read as one entry, in spite of the slash',
      slashed.map((word) => quote(word)),
    ),
  ];
}

/** Rows of several items are a table, unless they show that they are running text. */
function mayBeTable(lines: Line[], isSpreadsheet: boolean, hasSections: boolean): boolean {
  const wide = lines.map(({ text }) => text).filter((text) => itemsOf(text).length > 1);
  if (isSpreadsheet) return wide.length > 0 && lines.length > 1;
  if (wide.length < 2) return false;
  if (wide.some((text) => text.includes('\t'))) return true;

  const widths = wide.map((text) => itemsOf(text).length);
  const wraps =
    wide.slice(0, -1).every((text) => ENDS_IN_COMMA.test(text)) &&
    !ENDS_IN_COMMA.test(lines.at(-1)!.text);
  const isProse = wide.every(
    (text) => /[,;] |[،、，]/.test(text) && isMost(itemsOf(text), (item) => countWords(item) <= 3),
  );
  const isRagged = new Set(widths).size > 1 && widths.slice(0, -1).every((width) => width > 2);
  const isLabelled = isMost(wide, (text) => splitLabel(text).label);
  const hasAnd = finishSeries(itemsOf(wide.at(-1)!)).notes.length > 0 && widths[0]! > 2;
  const runsOn = ENDS_IN_COMMA.test(wide[0]!);
  return !(wraps || isLabelled || (isProse && (isRagged || hasSections || hasAnd || runsOn)));
}
