/**
 * The headings in a list of bare words, where no number or clue marks the entries. Capitals alone
 * prove nothing: "Father Christmas" above "elf" is no title.
 */
import type { Line } from './lines.ts';
import { countWords } from './series.ts';
import {
  holdsWords,
  isAllCapitals,
  isMost,
  soundsLikeTitle,
  standsOutFrom,
  startsSmall,
} from './titles.ts';
import { namesKind, namesSubject } from '../topics.ts';
import { LIKELY_WORD_HEADING, LIST_TITLE } from '../vocabulary.ts';

const MOST_LINES_IN_A_TITLE = 3;
/** "NASA" is a word, where "SPACE" is a title. */
const LONGEST_ACRONYM = 4;

type StandsOut = (text: string) => boolean;

export function findHeadingsAmongWords(lines: Line[]): Set<Line> {
  const standsOut = standsOutFrom(lines.map(({ text }) => text));
  const blocks = splitAtBlanks(lines);
  const headings = [
    ...knownByWording(lines, standsOut),
    ...(lines.length > 2 ? titleLines(lines, blocks, standsOut) : []),
    ...sectionHeadings(blocks, standsOut),
  ];
  return new Set(headings.filter(({ text, isMarked }) => !isMarked && !holdsWords(text)));
}

function knownByWording(lines: Line[], standsOut: StandsOut): Line[] {
  if (isMost(lines, ({ text }) => countWords(text) > 2 || soundsLikeTitle(text))) return [];
  // Among "Crossword" and "Sudoku", "Word search" is a word.
  const blendsIn = ({ text, isAfterBlank }: Line): boolean =>
    LIST_TITLE.test(text) && countWords(text) === 2 && !isAfterBlank && !standsOut(text);
  const found = lines.filter((line) => soundsLikeTitle(line.text) && !blendsIn(line));
  // What stands out above an instruction is its title.
  const top = lines.slice(0, Math.min(MOST_LINES_IN_A_TITLE + 1, lines.length / 2));
  const last = top.findLastIndex((line) => found.includes(line));
  return [...found, ...top.filter(({ text }, n) => n < last && standsOut(text))];
}

function titleLines(lines: Line[], [top = [], ...rest]: Line[][], standsOut: StandsOut): Line[] {
  const { text } = lines[0]!;
  const isSetOff =
    top.length <= MOST_LINES_IN_A_TITLE &&
    lines.length - top.length > Math.max(2, top.length) &&
    rest[0]!.length > 1;
  const isOdd = top.length === 1 ? !startsSmall(text) : top.every((line) => standsOut(line.text));
  if (isSetOff && isOdd) return top;

  const isShouted = isAllCapitals(text) && countWords(text) > 1;
  const hasSubtitle = /\S ?[:：] ?\D| [-–—] /.test(text);
  const isTitle = isShouted || hasSubtitle || LIKELY_WORD_HEADING.test(text);
  const below = lines.slice(1).map((line) => line.text);
  const isTopic = below.length >= 3 && isTopicAbove(text, below, standsOut);
  return (isTitle && standsOut(text)) || isTopic ? [lines[0]!] : [];
}

/** "Weather" above "rain", or "Planets" above "Mars", with no other line of its sort. */
export function isTopicAbove(
  first: string,
  rest: string[],
  standsOut: StandsOut = standsOutFrom(rest),
): boolean {
  if (startsSmall(first)) return false;
  if (namesKind(first) && !rest.some((text) => namesKind(text) || namesSubject(text))) return true;
  if (!standsOut(first) || rest.some(standsOut)) return false;
  const isShouted = isAllCapitals(first) && first.length > LONGEST_ACRONYM;
  return namesKind(first) || namesSubject(first) || isShouted || rest.every(isAllCapitals);
}

/** The first lines of the blocks, if every one of them stands out. */
function sectionHeadings(blocks: Line[][], standsOut: StandsOut): Line[] {
  const sections = blocks.filter((block) => block.length > 2);
  const isHeaded = ([heading, entry]: Line[]): boolean =>
    standsOut(heading!.text) && !standsOut(entry!.text);
  return sections.length > 1 && sections.every(isHeaded) ? sections.map(([first]) => first!) : [];
}

function splitAtBlanks(lines: Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const line of lines) {
    if (line.isAfterBlank || blocks.length === 0) blocks.push([]);
    blocks.at(-1)!.push(line);
  }
  return blocks;
}
