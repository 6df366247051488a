/** Decrypts a sample with each guess, and works out how likely each result is to be right. */
import type { Language } from '../../language/model-format.ts';
import { noiseCost, textCost } from '../../language/text-cost.ts';
import { inverse, shift } from '../../shift.ts';
import type { Guess } from './guess.ts';
import { roundConfidence } from '../confidence.ts';
import type { CrackSettings } from '../settings.ts';

/** The cost of supposing that no reading is right. */
const NOISE_PRIOR_COST = 10;

interface RankedGuess {
  guess: Guess;
  plain: string;
  language: Language;
  /** The cost of `plain` itself. */
  textCost: number;
  confidence: number;
}

/** The best first. By Bayes's rule, a confidence is a reading's share of all the chances. */
export function rankGuesses(
  guesses: Guess[],
  sample: string,
  { languages, crib }: CrackSettings,
): RankedGuess[] {
  const readings = Array.from(groupByPlainText(guesses, sample), ([plain, { guess, chance }]) => {
    const { cost, language } = textCost(plain, languages);
    return { guess, plain, language, textCost: cost, cost: cost - Math.log(chance) };
  }).sort((a, b) => a.cost - b.cost);

  const noise = crib ? Infinity : noiseCost(sample) + NOISE_PRIOR_COST;
  // Chances are taken relative to the best, since e^−cost itself would round to 0.
  const least = Math.min(noise, readings[0]?.cost ?? noise);
  const chanceOf = (cost: number): number => Math.exp(least - cost);
  const total = readings.reduce((sum, { cost }) => sum + chanceOf(cost), chanceOf(noise));
  return readings.map(({ guess, plain, language, textCost, cost }) => {
    return {
      guess,
      plain,
      language,
      textCost,
      confidence: roundConfidence(chanceOf(cost) / total),
    };
  });
}

/** Guesses that give the same text are one reading: their chances add up under the likeliest. */
function groupByPlainText(
  guesses: Guess[],
  sample: string,
): Map<string, { guess: Guess; chance: number }> {
  const groups = new Map<string, { guess: Guess; chance: number }>();
  for (const guess of guesses.toSorted((a, b) => a.priorCost - b.priorCost)) {
    const plain = shift(sample, inverse(guess));
    const first = groups.get(plain) ?? { guess, chance: 0 };
    groups.set(plain, { ...first, chance: first.chance + Math.exp(-guess.priorCost) });
  }
  return groups;
}
