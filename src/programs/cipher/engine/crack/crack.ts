import { ImpossibleError, InputError } from '../../../../core/errors.ts';
import { quote } from '../../../../core/format.ts';
import { parseChoice, parseCount } from '../../../../core/parse.ts';
import { ALPHABET_NAMES, parseAlphabet, type Alphabet, type AlphabetOptions } from '../alphabet.ts';
import { inverse, shift } from '../shift.ts';
import { guessKeys, guessOffsets, type Guess } from './guesses.ts';
import { textCost, noiseCost } from '../language/text-cost.ts';
import { LANGUAGES, type Language } from '../language/model-format.ts';
import { shiftQuickly } from '../stream-shifter.ts';
import { FrequencyAnalysis } from './frequency-analysis.ts';

/** This much of a long text is enough to choose by. */
const SAMPLE = { length: 1200, pieces: 6 };
/** Guesses get a careful reading while they are this close to the best rough cost, up to so many. */
const SHORTLIST = { within: 12, most: 24 };
/** The cost of supposing that no reading is right. */
const NOISE_PRIOR = 10;

export interface CrackOptions extends AlphabetOptions {
  language?: Language;
  /** Text that the right reading contains, in any letter case. */
  crib?: string;
  /** How many readings to give: 5 unless given. */
  top?: number | string;
  /** Look for a key instead of an offset. */
  vigenere?: boolean;
}

export interface Reading {
  alphabet: Alphabet['name'];
  /** A reading has a key in place of an offset with `vigenere`. */
  offset?: number;
  key?: string;
  text: string;
  language: Language;
  /** The chance that this reading is the right one, from 0 to 1. */
  confidence: number;
}

export interface CrackResult {
  candidates: Reading[];
}

/** The likeliest readings of a shifted text, best first. */
export function crack(text: string, options: CrackOptions = {}): CrackResult {
  return new Cracker(options).crackOrRefuse(text);
}

export function missingCrib(crib: string): ImpossibleError {
  return new ImpossibleError(`No reading contains ${quote(crib)}. Try another crib, or none.`);
}

/** Checks its options once, and then cracks any number of messages. */
export class Cracker {
  readonly #languages: readonly Language[];
  readonly top: number;
  readonly #crib: string;
  readonly #tallies: FrequencyAnalysis[];
  readonly #keyTallies?: Map<Language, FrequencyAnalysis>;

  constructor(options: CrackOptions) {
    const { language, vigenere, crib = '', top = 5 } = options;
    const languages =
      language === undefined ? LANGUAGES : [parseChoice(language, 'The language', LANGUAGES)];
    const isOpen = !vigenere && options.alphabet === undefined && options.chars === undefined;
    const alphabets = isOpen
      ? ALPHABET_NAMES.map((alphabet) => parseAlphabet({ ...options, alphabet }, alphabet))
      : [parseAlphabet(options, 'letters')];
    this.#languages = languages;
    this.top = parseCount(top, 'The number of readings', { min: 1, max: 1000 });
    this.#crib = crib;
    this.#tallies = alphabets.map((alphabet) => new FrequencyAnalysis(alphabet, languages));
    if (vigenere)
      this.#keyTallies = new Map(
        languages.map((one) => [one, new FrequencyAnalysis(alphabets[0]!, [one])]),
      );
  }

  /** A message that stands alone must have a reading. */
  crackOrRefuse(text: string, inFull?: number): CrackResult {
    if (text.trim() === '') throw new InputError('There is no text to crack.');
    const result = this.crack(text, inFull);
    if (result.candidates.length > 0) return result;
    throw missingCrib(this.#crib);
  }

  /** `inFull` is how many of the readings must hold the whole text. The rest may hold its start. */
  crack(text: string, inFull = Infinity): CrackResult {
    const sample = this.#keyTallies ? text.trimStart().slice(0, SAMPLE.length) : sampleOf(text);
    const guesses = this.#keyTallies
      ? this.#keys(text, sample, this.#keyTallies)
      : this.#offsets(text, sample);
    const readings = this.#read(sample, guesses);

    // Bayes's rule. Costs are taken from the least, since e^−cost itself would round to 0.
    const noise = this.#crib ? Infinity : noiseCost(sample) + NOISE_PRIOR;
    const least = Math.min(noise, readings[0]?.cost ?? noise);
    const total = readings.reduce(
      (sum, { cost }) => sum + Math.exp(least - cost),
      Math.exp(least - noise),
    );
    const candidates = readings
      .slice(0, this.top)
      .map(({ guess, plain, language, cost }, rank) => ({
        alphabet: guess.alphabet.name,
        ...(this.#keyTallies ? { key: keyOf(guess) } : { offset: Number(guess.offsets[0]) }),
        text:
          sample === text
            ? plain
            : shiftQuickly(rank < inFull ? text : text.slice(0, SAMPLE.length), inverse(guess)),
        language,
        confidence: Math.floor((1e4 * Math.exp(least - cost)) / total) / 1e4,
      }));
    return { candidates };
  }

  #offsets(text: string, sample: string): Guess[] {
    const all = guessOffsets(sample, this.#tallies);
    if (this.#crib) {
      const inSample = all.filter((guess) => this.#holdsCrib(sample, guess));
      const worthSearching = text.length > 1e5 ? all.slice(0, 5) : all;
      const holdsIt = (guess: (typeof all)[0]): boolean =>
        inSample.includes(guess) ||
        (sample !== text && worthSearching.includes(guess) && this.#holdsCrib(text, guess));
      return all.filter(holdsIt);
    }
    const isClose = (rough: number, rank: number): boolean =>
      rank < SHORTLIST.most && rough < all[0]!.roughCost + SHORTLIST.within;
    // More than are wanted, since different guesses may read the same.
    return all.filter(
      ({ roughCost, offsets }, rank) =>
        rank < this.top + 2 || offsets[0] === 0n || isClose(roughCost, rank),
    );
  }

  #keys(text: string, sample: string, tallies: Map<Language, FrequencyAnalysis>): Guess[] {
    const distinct = new Map(guessKeys(sample, tallies).map((guess) => [keyOf(guess), guess]));
    return [...distinct.values()].filter((guess) => this.#holdsCrib(text, guess));
  }

  #holdsCrib(text: string, guess: Guess): boolean {
    const crib = this.#crib.toLowerCase();
    return !crib || shiftQuickly(text, inverse(guess)).toLowerCase().includes(crib);
  }

  /** Guesses that read the same are one reading: their chances add up, and the likeliest names it. */
  #read(
    sample: string,
    guesses: Guess[],
  ): { guess: Guess; plain: string; language: Language; cost: number }[] {
    const alike = new Map<string, { guess: Guess; chance: number }>();
    for (const guess of guesses.toSorted((a, b) => a.prior - b.prior)) {
      const plain = shift(sample, inverse(guess));
      const first = alike.get(plain) ?? { guess, chance: 0 };
      alike.set(plain, { ...first, chance: first.chance + Math.exp(-guess.prior) });
    }
    const readings = Array.from(alike, ([plain, { guess, chance }]) => {
      const { cost, language } = textCost(plain, this.#languages);
      return { guess, plain, language, cost: cost - Math.log(chance) };
    });
    return readings.sort((a, b) => a.cost - b.cost);
  }
}

/** Pieces from all through a long text, since its start may be only a heading or a table. */
function sampleOf(text: string): string {
  if (text.length <= SAMPLE.length) return text;
  const stride = Math.floor(text.length / SAMPLE.pieces);
  const piece = (nth: number): string =>
    text.slice(nth * stride, nth * stride + SAMPLE.length / SAMPLE.pieces);
  return Array.from({ length: SAMPLE.pieces }, (_, nth) => piece(nth)).join('\n');
}

function keyOf({ alphabet, offsets }: Guess): string {
  return offsets.map((offset) => alphabet.rings[0]![Number(offset)]!).join('');
}
