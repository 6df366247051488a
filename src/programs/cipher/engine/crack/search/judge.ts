/** Weighs what the attacks suggest on one scale, whatever the cipher. */
import type { Language } from '../../language/model-format.ts';
import { letterCounts, toSymbols, type Symbols } from '../../language/symbols.ts';
import { savingOnPairs } from '../../language/word-pairs.ts';
import { wordSplitterOf } from '../../language/word-splitter.ts';
import { logistic } from '../confidence.ts';
import { hidesWords } from '../spacing.ts';
import { SAMPLE_LETTERS } from './attack.ts';

/** What random letters cost, and random gaps between them, at one gap in five or six symbols. */
const NOISE = { letter: Math.log(26), gap: 1.7, noGap: 0.2 };
/** Writing saves about 1.4 a letter on noise. A half-right key saves far less than this. */
const FLUENT = { unspaced: 0.85, spaced: 1.15, spread: 0.04, shortSpread: 0.6 };
/** Writing has few signs beside its letters. Any more count against it. */
const SIGNS = { usualPerLetter: 0.25, cost: 3 };
/** A transposition that is one place out may bring the last full stop to the front. */
const ODD_START_COST = 4;
/** The words must read this much better before they are split afresh. */
const RESPACING_COST = 6;

export interface Verdict {
  /** ln of how much likelier the text is as writing than as noise. */
  evidence: number;
  /** From 0 to 1: whether it reads as well as real writing does, and not merely better than noise. */
  fluency: number;
  /** Its own gaps are not those of its words. */
  needsSpacing: boolean;
}

export function judge(text: string, language: Language): Verdict {
  const splitter = wordSplitterOf(language);
  const letters = toSymbols(text, false, SAMPLE_LETTERS);
  const count = letters.length;
  if (count === 0) return { evidence: -Infinity, fluency: 0, needsSpacing: false };
  const noise = count * (NOISE.letter - SIGNS.cost * excessSigns(text));
  const unspaced = noise - splitter.cost(letters);

  const words = toSymbols(text, true, SAMPLE_LETTERS);
  const gaps = words.length - count;
  const gapNoise = gaps * NOISE.gap + (count - gaps) * NOISE.noGap;
  const isGrouped = hidesWords(text);
  const spaced = isGrouped && count > 20 ? -Infinity : noise + gapNoise - splitter.cost(words);

  const needsSpacing = unspaced - (isGrouped ? 0 : RESPACING_COST) > spaced;
  const evidence = needsSpacing ? unspaced : spaced;
  const surplus = evidence / count - (needsSpacing ? FLUENT.unspaced : FLUENT.spaced);
  // A few names or rare words move a short text's average a long way.
  const spread = FLUENT.spread + FLUENT.shortSpread / count;
  const oddStart = /^[ .,;:!?]/.test(text) ? ODD_START_COST : 0;
  const pairs = language === 'en' && !needsSpacing ? savingOnPairs(text) : 0;
  return {
    evidence: evidence + pairs - oddStart,
    fluency: logistic(surplus / spread),
    needsSpacing,
  };
}

/**
 * The evidence that a reading must beat: what a ciphertext's uneven letter counts explain by
 * themselves, by Laplace's rule of succession.
 */
export function evidenceOfCounts(letters: Symbols): number {
  let cost = 0;
  for (let seen = 0; seen < letters.length; seen++) cost += Math.log(seen + 26);
  for (const count of letterCounts(letters))
    for (let seen = 1; seen <= count; seen++) cost -= Math.log(seen);
  return Math.max(0, letters.length * NOISE.letter - cost);
}

function excessSigns(text: string): number {
  const start = text.slice(0, SAMPLE_LETTERS);
  const signs = start.replace(/[\p{L}\d\s]+/gu, '').length;
  const letters = start.replace(/\P{L}+/gu, '').length;
  return Math.max(0, (signs - 3) / Math.max(1, letters) - SIGNS.usualPerLetter);
}
