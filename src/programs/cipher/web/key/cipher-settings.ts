import { attempt } from '../../../../browser/attempt.ts';
import { ALPHABET_NAMES, type AlphabetName } from '../../engine/alphabet.ts';
import { CIPHERS, CIPHER_NAMES, type CipherName } from '../../engine/ciphers/catalogue.ts';
import { cipherFor, type CipherOptions } from '../../engine/encrypt.ts';
import { ADVANCES } from '../../engine/shift.ts';

/** A cipher and its key, as the fields of a form hold them. */
export const DEFAULT_SETTINGS = {
  cipher: 'caesar',
  alphabet: 'ascii',
  offset: '3',
  key: '',
  advance: '',
  keepSpaces: '',
};
export type CipherSettings = typeof DEFAULT_SETTINGS;

export const ALPHABET_TITLES = { ascii: 'Space to ~', letters: 'A to Z', rot47: '! to ~' };
export const ADVANCE_NAMES = { '': 'What it shifts', spaces: 'Spaces too', all: 'Everything' };

export type ChosenCipher = CipherOptions & { cipher: CipherName; alphabet: AlphabetName };

/** Only the settings that the chosen cipher takes. Caesar's with a key is Vigenère's. */
export function optionsOf(settings: CipherSettings): ChosenCipher {
  const { offset, key } = settings;
  const cipher = CIPHER_NAMES.find((name) => name === settings.cipher) ?? 'caesar';
  const { family, exampleKey } = CIPHERS[cipher];
  if (family !== 'shift') {
    const keepSpaces = family === 'transposition' && Boolean(settings.keepSpaces);
    return { cipher, alphabet: 'letters', key: exampleKey && key, keepSpaces };
  }
  const alphabet = ALPHABET_NAMES.find((name) => name === settings.alphabet) ?? 'ascii';
  if (cipher === 'caesar' && !key) return { cipher, alphabet, offset };
  const advance = ADVANCES.find((name) => name === settings.advance);
  return { cipher: 'vigenere', alphabet, key, advance };
}

/** What changes along with the cipher. A key of one's own stays if the new cipher can use it. */
export function switchTo(cipher: CipherName, settings: CipherSettings): Partial<CipherSettings> {
  const { exampleKey } = CIPHERS[cipher];
  if (cipher === 'caesar') return { cipher, key: '' };
  if (exampleKey === undefined) return { cipher };
  const fits = !attempt(() => cipherFor({ cipher, key: settings.key })).problem;
  const key = fits && isOwnKey(settings.key) ? settings.key : exampleKey;
  return cipher === 'vigenere' ? { cipher, key, alphabet: 'letters' } : { cipher, key };
}

export function isOwnKey(key: string): boolean {
  return key !== '' && CIPHER_NAMES.every((name) => CIPHERS[name].exampleKey !== key);
}
