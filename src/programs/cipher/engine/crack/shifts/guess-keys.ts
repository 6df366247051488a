/**
 * Guesses a Vigenère key. With a key of length n, every nth character has the same offset, so each
 * such column is a Caesar cipher, and its letter frequencies suggest one letter of the key.
 */
import { formatKey, shortestRepeat } from '../../ciphers/vigenere.ts';
import type { Language } from '../../language/model-format.ts';
import { textCost } from '../../language/text-cost.ts';
import { inverse, shift } from '../../shift.ts';
import { FrequencyAnalysis, cheapestFirst } from './frequency-analysis.ts';
import { SAMPLE_LENGTH, revealsCrib, type Guess, type Guesser } from './guess.ts';
import type { CrackSettings } from '../settings.ts';

const LONGEST_GUESSED_KEY = 20;
const FEWEST_IN_A_COLUMN = 4;
const POLISH = {
  /** How many of the best initial keys are polished. */
  keys: 4,
  /** How many letters are tried in each place of a key. */
  choices: 6,
  /** How many of the best results are kept. */
  kept: 6,
  passes: 2,
};

/** The key of one length that letter frequencies alone suggest. */
interface InitialKey {
  guess: Guess;
  /** For each place in the key, every offset, the likeliest first. */
  choices: bigint[][];
  language: Language;
  cost: number;
}

export function keyGuesser({ alphabets, languages, crib }: CrackSettings): Guesser {
  const analyses = languages.map((language) => new FrequencyAnalysis(alphabets[0]!, [language]));
  return {
    sampleOf: keySampleOf,
    guess(text, sample) {
      const guesses = languages
        .flatMap((language, nth) => initialKeys(sample, analyses[nth]!, language))
        .sort((a, b) => a.cost - b.cost)
        .slice(0, POLISH.keys * languages.length)
        .flatMap((key, rank) => (rank < POLISH.keys ? polish(sample, key) : key.guess));
      const distinct = new Map(guesses.map((guess) => [formatKey(guess), guess]));
      return [...distinct.values()].filter((guess) => revealsCrib(guess, text, crib));
    },
  };
}

/** In one piece and from the very start, or the key would lose its step. */
export function keySampleOf(text: string): string {
  return text.replace(/^[\r\n\t]+/, '').slice(0, SAMPLE_LENGTH);
}

function initialKeys(
  sample: string,
  analysis: FrequencyAnalysis,
  language: Language,
): InitialKey[] {
  const { alphabet } = analysis;
  const characters = Array.from(sample).filter((character) => alphabet.positions.has(character));
  const longest = Math.min(LONGEST_GUESSED_KEY, Math.floor(characters.length / FEWEST_IN_A_COLUMN));
  return Array.from({ length: Math.max(1, longest) }, (_, index) => {
    const length = index + 1;
    const choices = Array.from({ length }, (_, column) => {
      const inColumn = characters.filter((_, at) => at % length === column);
      return cheapestFirst(analysis.costs(inColumn)).map(BigInt);
    });
    const offsets = choices.map((column) => column[0]!);
    const guess = { alphabet, offsets, priorCost: length * Math.log(alphabet.rings[0]!.length) };
    return { guess, choices, language, cost: costOf(sample, guess, language) };
  });
}

/**
 * Hill climbing: tries other letters in each place of the key, and goes on from whichever reads
 * best as words. The runners-up are given too, since a close one lowers the confidence.
 */
function polish(sample: string, { guess: first, cost, choices, language }: InitialKey): Guess[] {
  let ranked = [{ guess: first, cost }];
  for (let pass = 0; pass < POLISH.passes; pass++) {
    for (const [column, offsets] of choices.entries()) {
      const best = ranked[0]!.guess;
      for (const offset of offsets.slice(0, POLISH.choices)) {
        const guess = { ...best, offsets: best.offsets.with(column, offset) };
        if (offset !== best.offsets[column])
          ranked.push({ guess, cost: costOf(sample, guess, language) });
      }
      ranked = ranked.sort((a, b) => a.cost - b.cost).slice(0, POLISH.kept);
    }
  }
  return ranked.map(({ guess }) => ({ ...guess, offsets: shortestRepeat(guess.offsets) }));
}

function costOf(sample: string, guess: Guess, language: Language): number {
  return guess.priorCost + textCost(shift(sample, inverse(guess)), [language]).cost;
}
