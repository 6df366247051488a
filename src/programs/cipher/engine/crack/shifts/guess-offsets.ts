/** Guesses the offset of a Caesar cipher. Letter frequencies rule out most at a glance. */
import { FrequencyAnalysis } from './frequency-analysis.ts';
import { SAMPLE_LENGTH, revealsCrib, type Guess, type Guesser } from './guess.ts';
import type { CrackSettings } from '../settings.ts';

/** How often people use each alphabet. */
const ALPHABET_PRIORS = { ascii: 0.44, letters: 0.44, rot47: 0.04, chars: 0.9 };
/** A few guesses get a careful reading, and more while they are this close to the best rough cost. */
const SHORTLIST = { fewest: 3, within: 12, most: 24, longSample: 40 };
/** In a longer text, a crib that the sample lacks is looked for at only the likeliest offsets. */
const CRIB_SEARCH = { longText: 100_000, offsets: 5 };
const SAMPLE_PIECES = 6;

type RoughGuess = Guess & { roughCost: number };

export function offsetGuesser(settings: CrackSettings): Guesser {
  const { alphabets, languages, crib, top, plainChance } = settings;
  const analyses = alphabets.map((alphabet) => new FrequencyAnalysis(alphabet, languages));
  return {
    sampleOf,
    guess(text, sample) {
      const all = rankOffsets(sample, analyses, plainChance);
      return crib ? withCrib(all, text, sample, crib) : shortlist(all, top, sample);
    },
  };
}

/** Pieces from all through a long text, since its start may be only a heading or a table. */
function sampleOf(text: string): string {
  if (text.length <= SAMPLE_LENGTH) return text;
  const stride = Math.floor(text.length / SAMPLE_PIECES);
  const piece = (nth: number): string =>
    text.slice(nth * stride, nth * stride + SAMPLE_LENGTH / SAMPLE_PIECES);
  return Array.from({ length: SAMPLE_PIECES }, (_, nth) => piece(nth)).join('\n');
}

/** Every offset of every alphabet, the likeliest first. */
function rankOffsets(
  sample: string,
  analyses: FrequencyAnalysis[],
  plainChance: number,
): RoughGuess[] {
  const guesses = analyses.flatMap((analysis, nth) =>
    analysis.costs(sample).flatMap((cost, offset, all) => {
      // Offset 0 is the text itself, which is the same in every alphabet.
      if (offset === 0 && nth > 0) return [];
      const { alphabet } = analysis;
      const isRot47 = alphabet.name === 'rot47' && offset === 47;
      const chance = ALPHABET_PRIORS[alphabet.name] / (isRot47 ? 2 : all.length);
      const priorCost = -Math.log(offset === 0 ? plainChance : chance);
      return { alphabet, offsets: [BigInt(offset)], priorCost, roughCost: cost + priorCost };
    }),
  );
  return guesses.sort((a, b) => a.roughCost - b.roughCost);
}

/** It keeps a few more than are wanted, since different guesses may read the same. */
function shortlist(all: RoughGuess[], wanted: number, sample: string): Guess[] {
  // Capitals have a high rough cost, so a long text in them would rank below its small-letter twins.
  const overLetters =
    sample.length > SHORTLIST.longSample && all.find(({ alphabet }) => alphabet.name === 'letters');
  const isClose = ({ roughCost }: RoughGuess, rank: number): boolean =>
    rank < SHORTLIST.most && roughCost < all[0]!.roughCost + SHORTLIST.within;
  const mayBeBest = (guess: RoughGuess, rank: number): boolean =>
    rank < SHORTLIST.fewest ||
    guess.offsets[0] === 0n ||
    guess === overLetters ||
    isClose(guess, rank);
  const extras = all.slice(0, wanted + 2).filter((guess, rank) => !mayBeBest(guess, rank));
  return [...all.filter(mayBeBest), ...extras.map((guess) => ({ ...guess, isExtra: true }))];
}

function withCrib(all: Guess[], text: string, sample: string, crib: string): Guess[] {
  const searched = text.length > CRIB_SEARCH.longText ? CRIB_SEARCH.offsets : all.length;
  return all.filter(
    (guess, rank) =>
      revealsCrib(guess, sample, crib) ||
      (sample !== text && rank < searched && revealsCrib(guess, text, crib)),
  );
}
