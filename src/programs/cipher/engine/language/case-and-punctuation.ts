/** The costs of case, spaces and punctuation. Word lists hold none of these, so they are estimates. */
import type { Language } from './model-format.ts';

const cost = (probability: number): number => -Math.log(probability);

function costs(groups: [number, string[]][]): Map<string, number> {
  return new Map(
    groups.flatMap(([probability, texts]) => texts.map((text) => [text, cost(probability)])),
  );
}

/** What usually stands between two words. */
const GAPS = costs([
  [0.78, [' ']],
  [0.06, [', ']],
  [0.03, ['. ', '\n']],
  [0.012, ["'", '’']],
  [0.004, ['-', '! ', '? ', ': ', '; ', '.\n', ',\n']],
  [
    0.002,
    [' "', '" ', ' (', ') ', ' - ', '... ', ' : ', ' ; ', ' ? ', ' ! ', ' « ', ' » ', '_', '.'],
  ],
]);

/** What may end a message, which may also be cut short anywhere. */
const ENDINGS = costs([
  [0.6, ['']],
  [0.15, [' ']],
  [0.08, ['.']],
  [0.02, ['!', '?', ',', ', ', '. ']],
  [
    0.004,
    ["'", '"', ':', ';', '-', ')', '...', '! ', '? ', ': ', '’', ' :', ' «', ' « ', ' (', ' "'],
  ],
]);

/** Any other run of signs has the sum of their costs. */
const SIGNS = costs([
  [0.3, [' ']],
  [0.08, Array.from('.,\n')],
  [0.03, Array.from('"\'’«»“”-!?:()\r\t')],
  [0.02, Array.from('0123456789;/_')],
]);
const RARE_SIGN = cost(0.004);
const UNUSUAL_GAP = cost(0.03);
/** Writing seldom has more than two different marks between words, but a wrong shift often does. */
const FURTHER_MARK = cost(0.15);

export function gapCost(gap: string, where: 'start' | 'middle' | 'end'): number {
  if (where === 'start' && gap === '') return 0;
  const usual = where === 'start' ? undefined : (where === 'end' ? ENDINGS : GAPS).get(gap);
  if (usual !== undefined) return usual;
  let total = UNUSUAL_GAP;
  for (const sign of gap) total += signCost(sign);
  const marks = new Set(gap.replace(/[\s\d]/g, '')).size;
  return total + Math.max(0, marks - 2) * FURTHER_MARK;
}

export function signCost(sign: string): number {
  return SIGNS.get(sign) ?? RARE_SIGN;
}

export type Case = 'lower' | 'capitalised' | 'upper' | 'mixed';

export function caseOf(word: string, lower: string): Case {
  if (word === lower) return 'lower';
  if (word.slice(1) === lower.slice(1)) return 'capitalised';
  return word === word.toUpperCase() ? 'upper' : 'mixed';
}

/** After this many words in capitals, the rest will be too. */
const ALL_IN_CAPITALS = 4;

interface CasedWord {
  letterCase: Case;
  length: number;
  startsSentence: boolean;
  /** How many words in capitals come just before it. */
  upperBefore: number;
}

export function caseCost(
  { letterCase, length, startsSentence, upperBefore }: CasedWord,
  language: Language,
): number {
  if (letterCase === 'mixed') return cost(0.002) + length * Math.LN2;
  if (upperBefore > 0) {
    const isUpper = letterCase === 'upper' || (letterCase === 'capitalised' && length === 1);
    return cost(isUpper ? (upperBefore < ALL_IN_CAPITALS ? 0.6 : 0.98) : 0.2);
  }
  if (letterCase === 'upper') return cost(startsSentence ? 0.03 : 0.008);
  // German gives every noun a capital.
  const capitals = startsSentence ? 0.4 : language === 'de' ? 0.3 : 0.08;
  return cost(letterCase === 'capitalised' ? capitals : 1 - capitals);
}
