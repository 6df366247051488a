/** Cracking in three steps: take a sample, guess some ciphers, and rank what they make of it. */
import { ImpossibleError, InputError } from '../../../../core/errors.ts';
import { quote } from '../../../../core/format.ts';
import type { Work } from '../../../../core/work.ts';
import type { CipherName } from '../ciphers/catalogue.ts';
import type { Alphabet } from '../alphabet.ts';
import { formatKey } from '../ciphers/vigenere.ts';
import type { Language } from '../language/model-format.ts';
import { inverse, type Cipher } from '../shift.ts';
import { shiftQuickly } from '../stream-shifter.ts';
import { keyGuesser } from './guess-keys.ts';
import { offsetGuesser } from './guess-offsets.ts';
import { SAMPLE_LENGTH, type Guesser } from './guess.ts';
import { rankGuesses } from './ranking.ts';
import { parseCrackOptions, type CrackOptions, type CrackSettings } from './settings.ts';

export type Layer = CipherName | 'reversed' | 'reversed-words';

export interface Reading {
  cipher: CipherName;
  alphabet: Alphabet['name'];
  /** Only Caesar's cipher has one. */
  offset?: number;
  /** As `decrypt` takes it. A cipher that needs no key has none. */
  key?: string;
  advance?: Cipher['advance'];
  keepSpaces?: boolean;
  /** What had to be undone before the cipher, the outermost first. */
  layers?: Layer[];
  text: string;
  /** The same letters split into words, where the text's own spacing hides them. */
  spaced?: string;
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

/** The same as `crack`. `onBetter` hears of each reading that is the best so far. */
export function* crackGradually(
  text: string,
  options: CrackOptions,
  onBetter?: (reading: Reading) => void,
): Work<CrackResult> {
  yield 0;
  const result = crack(text, options);
  onBetter?.(result.candidates[0]!);
  return result;
}

export function missingCrib(crib: string): ImpossibleError {
  return new ImpossibleError(`No reading contains ${quote(crib)}. Try another crib, or none.`);
}

/** Checks its options once, and then cracks any number of messages. */
export class Cracker {
  readonly settings: CrackSettings;
  readonly #guesser: Guesser;

  constructor(options: CrackOptions) {
    this.settings = parseCrackOptions(options);
    this.#guesser = (this.settings.vigenere ? keyGuesser : offsetGuesser)(this.settings);
  }

  /** The same as `crack`, but having no reading is an error. */
  crackOrRefuse(text: string, fullTextCount?: number): CrackResult {
    if (text.trim() === '') throw new InputError('There is no text to crack.');
    const result = this.crack(text, fullTextCount);
    if (result.candidates.length > 0) return result;
    throw missingCrib(this.settings.crib);
  }

  /** Only the first `fullTextCount` readings must hold the whole text. The rest may hold its start. */
  crack(text: string, fullTextCount = Infinity): CrackResult {
    const { top, vigenere } = this.settings;
    const sample = this.#guesser.sampleOf(text);
    const ranked = rankGuesses(this.#guesser.guess(text, sample), sample, this.settings);
    const candidates = ranked.slice(0, top).map(({ guess, plain, language, confidence }, rank) => {
      const wanted = rank < fullTextCount ? text : text.slice(0, SAMPLE_LENGTH);
      return {
        cipher: vigenere ? ('vigenere' as const) : ('caesar' as const),
        alphabet: guess.alphabet.name,
        ...(vigenere ? { key: formatKey(guess) } : { offset: Number(guess.offsets[0]) }),
        text: sample === text ? plain : shiftQuickly(wanted, inverse(guess)),
        language,
        confidence,
      };
    });
    return { candidates };
  }
}
