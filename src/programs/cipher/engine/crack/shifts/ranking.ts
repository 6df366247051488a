/** Decrypts a sample with each guess, and works out how likely each result is to be right. */
import type { Language } from '../../language/model-format.ts';
import { noiseCost, textCost } from '../../language/text-cost.ts';
import { inverse, shift } from '../../shift.ts';
import type { Guess } from './guess.ts';
import { roundConfidence } from '../confidence.ts';
import type { CrackSettings } from '../settings.ts';

/** The cost of supposing that no reading is right. */
const NOISE_PRIOR_COST = 10;
/** An extra guess stays at least this far behind the best, which leaves it no share to speak of. */
const EXTRA_COST = 16;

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
  });
  const best = Math.min(...readings.map(({ guess, cost }) => (guess.isExtra ? Infinity : cost)));
  for (const reading of readings)
    if (reading.guess.isExtra) reading.cost = Math.max(reading.cost, best + EXTRA_COST);
  readings.sort((a, b) => a.cost - b.cost);

  const noise = crib ? Infinity : noiseCost(sample) + NOISE_PRIOR_COST;
  // Digits and full stops may beat noise, but say nothing in any language.
  const isWriting = crib !== '' || /\p{L}/u.test(readings[0]?.plain ?? '');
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
      confidence: isWriting ? roundConfidence(chanceOf(cost) / total) : 0,
    };
  });
}

/** Guesses that give the same text are one reading: their chances add up under the likeliest. */
function groupByPlainText(
  guesses: Guess[],
  sample: string,
): Map<string, { guess: Guess; chance: number }> {
  const groups = new Map<string, { guess: Guess; chance: number }>();
  const costOf = ({ priorCost, isExtra }: Guess): number => priorCost + (isExtra ? EXTRA_COST : 0);
  for (const guess of guesses.toSorted((a, b) => costOf(a) - costOf(b))) {
    const plain = shift(sample, inverse(guess));
    const first = groups.get(plain) ?? { guess, chance: 0 };
    groups.set(plain, { ...first, chance: first.chance + Math.exp(-costOf(guess)) });
  }
  return groups;
}
