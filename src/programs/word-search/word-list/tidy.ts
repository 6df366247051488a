/** Evens out what only differs in looks. Every line keeps its number, so a note can name it. */
import { withoutFrames } from '../engine/frames.ts';
import { expandLigatures } from '../engine/ligatures.ts';

/** Direction marks, soft hyphens and the like. The joiners stay, since Persian spells with them. */
const INVISIBLE = /[\ufeff\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;
const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[ |:+-]+$/gm;
/** Spaces between two words, and not those after a number or around punctuation. */
const GAP = /(?<=[\p{L}\p{M}]{2}|^ *\d+) {2,}(?=[\p{L}\d])/gu;

export function tidyCharacters(text: string): string {
  return withoutFrames(expandLigatures(text))
    .replace(INVISIBLE, '')
    .normalize()
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replaceAll('\u3000', '  ')
    .replace(/^"?sep=."?$/im, '');
}

/** Puts tabs between columns that are drawn with bars or lined up with spaces. */
export function withTabsBetweenColumns(text: string): string {
  if (text.includes('\t') || !/\|| {2}/.test(text)) return text;
  const lines = text.split('\n');
  const filled = lines.filter((line) => line.trim());
  const isCommon = (some: string[]): boolean => some.length * 2 >= filled.length;

  const barred = filled.filter((line) => /^ *\||^[^,;|]+\|/.test(line));
  if (isCommon(barred) || text.search(MARKDOWN_RULE) >= 0) {
    return text
      .replace(MARKDOWN_RULE, '')
      .replace(/^ *\||\| *$/gm, '')
      .replace(/(?<!\\)\|/g, '\t')
      .replace(/\*\*|`|\\(?=\|)/g, '');
  }
  const gapped = filled.filter((line) => /^[^,;:=–—]*$/.test(line) && line.search(GAP) >= 0);
  if (!isCommon(gapped) || !areLinedUp(gapped)) return text;
  return lines.map((line) => line.replace(GAP, '\t')).join('\n');
}

/** Two spaces may be a slip. More, or two again in the same line, are meant. */
function areLinedUp(lines: string[]): boolean {
  const gaps = lines.map((line) => line.match(GAP)!);
  const isWide = (gap: string): boolean => gap.length > 2 && lines.length > 1;
  const haveClues = lines.some((line) => line.includes(' - '));
  return !haveClues && gaps.some((inLine) => inLine.length > 1 || inLine.some(isWide));
}
