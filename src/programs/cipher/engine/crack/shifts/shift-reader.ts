/** Reads a shift in three steps: take a sample, guess some ciphers, and rank what they make of it. */
import { formatKey } from '../../ciphers/vigenere.ts';
import { inverse } from '../../shift.ts';
import { shiftQuickly } from '../../stream-shifter.ts';
import type { Reading } from '../reading.ts';
import type { CrackSettings } from '../settings.ts';
import { keyGuesser } from './guess-keys.ts';
import { offsetGuesser } from './guess-offsets.ts';
import { SAMPLE_LENGTH, type Guesser } from './guess.ts';
import { rankGuesses } from './ranking.ts';

export interface Shifts {
  readings: Reading[];
  /** What the best of them costs for each character: under 2 for prose, and over 3 for nonsense. */
  costEach: number;
}

export class ShiftReader {
  readonly #settings: CrackSettings;
  readonly #guesser: Guesser;

  constructor(settings: CrackSettings) {
    this.#settings = settings;
    this.#guesser = (settings.cipher === 'vigenere' ? keyGuesser : offsetGuesser)(settings);
  }

  /** Only the first `fullTextCount` readings must hold the whole text. The rest may hold its start. */
  read(text: string, fullTextCount: number): Shifts {
    const { top, cipher } = this.#settings;
    const sample = this.#guesser.sampleOf(text);
    const ranked = rankGuesses(this.#guesser.guess(text, sample), sample, this.#settings);
    const readings = ranked
      .slice(0, top)
      .map(({ guess, plain, language, confidence }, rank): Reading => {
        const wanted = rank < fullTextCount ? text : text.slice(0, SAMPLE_LENGTH);
        const alphabet = guess.alphabet.name;
        const read = sample === text ? plain : shiftQuickly(wanted, inverse(guess));
        if (cipher === 'vigenere')
          return { alphabet, key: formatKey(guess), text: read, language, confidence, cipher };
        const offset = Number(guess.offsets[0]);
        return {
          alphabet,
          offset,
          text: read,
          language,
          confidence,
          cipher: 'caesar',
          key: `${offset}`,
        };
      });
    return { readings, costEach: (ranked[0]?.textCost ?? Infinity) / sample.length };
  }
}
