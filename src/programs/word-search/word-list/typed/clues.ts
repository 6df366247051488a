/** A word and its clue on one line: "otter - swims". */
import { COMMAS, unquote } from './series.ts';
import { PART_OF_SPEECH } from '../vocabulary.ts';

const WORD = String.raw`^([^\t]{1,100}?)`;
const COMMA = new RegExp(`[${COMMAS}]`);
const joinedBy = (sign: string): RegExp => new RegExp(String.raw`${WORD}(?:${sign})\s*(\S.*)$`);

/** With no space round any dash, the clue begins at the last hyphen of "T-shirt-worn on top". */
const BARE_HYPHEN = String.raw`-(?=[^\s-]+ \S+ \S)(?!.*(?: -|- |–))`;
/** As in "run v. to go fast", but not "Roe v. Wade". */
const BEFORE_GRAMMAR = String.raw` (?=\(${PART_OF_SPEECH}\.?\) \S|${PART_OF_SPEECH}\. [a-z])`;

/** A style that is not sure may be part of a word, so it counts only if most lines have it. */
const STYLES = [
  { name: 'dash', isSure: true, pattern: joinedBy(String.raw`\s[-–—]+\s|—|--(?!>)`) },
  { name: 'colon', isSure: true, pattern: joinedBy(String.raw`:(?!\d\d|/)|：`) },
  { name: 'equals', isSure: true, pattern: joinedBy(String.raw`[-=]+>|[=＝→⇒]|\.{3,}|…+`) },
  { name: 'dash', isSure: false, pattern: joinedBy(` -|- |–|${BARE_HYPHEN}`) },
  { name: 'grammar', isSure: false, pattern: joinedBy(BEFORE_GRAMMAR) },
  {
    name: 'question',
    isSure: false,
    pattern: joinedBy('(?:(?<= .+[?؟]) |(?<=？))(?!.*[!?؟！？]$)'),
  },
  { name: 'brackets', isSure: true, pattern: new RegExp(`${WORD}(?: [([]|（)(.+)[)）\\]][.,;]?$`) },
  { name: 'brackets', isSure: false, pattern: new RegExp(`${WORD}\\((.{3,})\\)$`) },
];

export interface WordAndClue {
  word: string;
  clue: string;
  style: string;
  isSure: boolean;
}

/**
 * Cuts a line at the first sign of a clue, or at the first in the style that is `preferred`.
 * A comma before the sign makes the line a series, unless it is known to be an entry.
 */
export function splitClue(
  text: string,
  preferred?: string,
  isEntry = false,
): WordAndClue | undefined {
  if (!/[-–—:：=＝→⇒.…([（?؟？]/.test(text)) return undefined;
  const line = unquote(text);
  const cuts = STYLES.flatMap(({ name, isSure, pattern }) => {
    const [, word = '', clue = ''] = pattern.exec(line) ?? [];
    const isWhole = /[\p{L}\p{N}]/u.test(word) && !/[(（][^)）]*$/.test(word);
    const isSeries = COMMA.test(word) && !(isEntry && name === preferred);
    return isWhole && !isSeries
      ? [{ word: word.trim(), clue: clue.trim(), style: name, isSure }]
      : [];
  });
  // Brackets come last, since they may be only a remark, as in "run (verb) - go (fast)".
  const rank = ({ word, style, isSure }: WordAndClue): number =>
    (COMMA.test(word) ? 8000 : 0) +
    (style === preferred ? 0 : 4000) +
    (isSure ? 0 : 2000) +
    (style === 'brackets' ? 1000 : word.length);
  const [cut] = cuts.sort((a, b) => rank(a) - rank(b));
  return cut && moveRemarkToClue(cut);
}

function moveRemarkToClue(cut: WordAndClue): WordAndClue {
  const [, word = cut.word, remark] = /^(.+?) (\(.+\))$/.exec(cut.word) ?? [];
  const clue = remark ? `${remark} ${cut.clue}` : cut.clue;
  return { ...cut, word: unquote(word), clue };
}

/** The style that most of the cuts are in. */
export function commonestStyle(cuts: WordAndClue[]): string {
  const count = (name: string): number => cuts.filter(({ style }) => style === name).length;
  return STYLES.map(({ name }) => name).reduce((a, b) => (count(b) > count(a) ? b : a));
}
