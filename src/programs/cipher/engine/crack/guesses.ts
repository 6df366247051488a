/** The ciphers that are worth a careful reading. Most offsets are hopeless at a glance. */
import { inverse, shift, type Cipher } from '../shift.ts';
import { textCost } from '../language/text-cost.ts';
import type { Language } from '../language/model-format.ts';
import { cheapestFirst, type FrequencyAnalysis } from './frequency-analysis.ts';

/** How often people use each alphabet, and how often a text is not encrypted at all. */
const ALPHABET_PRIORS = { ascii: 0.44, letters: 0.44, rot47: 0.04, chars: 0.9, plain: 0.08 };
const LONGEST_KEY = 20;
const POLISHED = { keys: 4, choices: 6, passes: 2 };

export interface Guess extends Cipher {
  /** The cost of this choice of cipher, before the text is read. */
  prior: number;
}

/** Every offset of every alphabet, the likeliest first by its letter frequencies. */
export function guessOffsets(
  sample: string,
  analyses: FrequencyAnalysis[],
): (Guess & { roughCost: number })[] {
  const guesses = analyses.flatMap((analysis, nth) =>
    analysis.costs(sample).flatMap((cost, offset, all) => {
      if (offset === 0 && nth > 0) return [];
      const { alphabet } = analysis;
      const isRot47 = alphabet.name === 'rot47' && offset === 47;
      const prior = -Math.log(
        offset === 0
          ? ALPHABET_PRIORS.plain
          : ALPHABET_PRIORS[alphabet.name] / (isRot47 ? 2 : all.length),
      );
      return { alphabet, offsets: [BigInt(offset)], prior, roughCost: cost + prior };
    }),
  );
  return guesses.sort((a, b) => a.roughCost - b.roughCost);
}

/**
 * With a key of length n, every nth character has the same offset, so each such column is a Caesar
 * cipher. Frequencies give a first key for each length, and the best few are then polished.
 */
export function guessKeys(sample: string, analyses: Map<Language, FrequencyAnalysis>): Guess[] {
  const drafts = [...analyses].flatMap(([language, analysis]) => {
    const { alphabet } = analysis;
    const characters = Array.from(sample).filter((character) => alphabet.positions.has(character));
    const lengths = Math.max(1, Math.min(LONGEST_KEY, Math.floor(characters.length / 4)));
    return Array.from({ length: lengths }, (_, last) => {
      const choices = Array.from({ length: last + 1 }, (_, column) =>
        cheapestFirst(analysis.costs(characters.filter((_, at) => at % (last + 1) === column))).map(
          BigInt,
        ),
      );
      const offsets = choices.map((column) => column[0]!);
      const guess = {
        alphabet,
        offsets,
        prior: offsets.length * Math.log(alphabet.rings[0]!.length),
      };
      return { guess, choices, language, cost: costOf(sample, guess, language) };
    });
  });
  const best = drafts.sort((a, b) => a.cost - b.cost).slice(0, POLISHED.keys * analyses.size);
  return best.flatMap((draft, nth) =>
    nth < POLISHED.keys ? polish(sample, draft.guess, draft.choices, draft.language) : draft.guess,
  );
}

/** Tries other letters in each place of the key. The near misses are kept, as rivals for confidence. */
function polish(sample: string, draft: Guess, choices: bigint[][], language: Language): Guess[] {
  let ranked = [{ guess: draft, cost: costOf(sample, draft, language) }];
  for (let pass = 0; pass < POLISHED.passes; pass++) {
    for (const [column, offsets] of choices.entries()) {
      const best = ranked[0]!.guess;
      for (const offset of offsets.slice(0, POLISHED.choices)) {
        const guess = { ...best, offsets: best.offsets.with(column, offset) };
        if (offset !== best.offsets[column])
          ranked.push({ guess, cost: costOf(sample, guess, language) });
      }
      ranked = ranked.sort((a, b) => a.cost - b.cost).slice(0, POLISHED.choices);
    }
  }
  return ranked.map(({ guess }) => ({ ...guess, offsets: shortestRepeat(guess.offsets) }));
}

function costOf(sample: string, guess: Guess, language: Language): number {
  return guess.prior + textCost(shift(sample, inverse(guess)), [language]).cost;
}

/** "lemonlemon" is the same key as "lemon". */
function shortestRepeat(key: bigint[]): bigint[] {
  const repeatsAfter = (length: number): boolean =>
    key.length % length === 0 && key.every((offset, at) => offset === key[at % length]);
  return key.slice(0, key.findIndex((_, last) => repeatsAfter(last + 1)) + 1);
}
