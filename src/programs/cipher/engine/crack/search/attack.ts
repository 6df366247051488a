/** An attack looks for the keys of one family of ciphers, and suggests a few ways to decrypt. */
import type { Random } from '../../../../../core/random.ts';
import type { Work } from '../../../../../core/work.ts';
import type { AlphabetOptions } from '../../alphabet.ts';
import type { CipherName } from '../../ciphers/catalogue.ts';
import { cipherFor, parseShift } from '../../encrypt.ts';
import type { Language } from '../../language/model-format.ts';
import { quadgramsOf, type Quadgrams } from '../../language/quadgrams.ts';
import { toSymbols, type Symbols } from '../../language/symbols.ts';
import { inverse } from '../../shift.ts';
import { shiftQuickly } from '../../stream-shifter.ts';
import type { Reading } from '../reading.ts';
import type { CrackSettings } from '../settings.ts';

/** Keys are found and judged by this many letters, from the start of a text. */
export const SAMPLE_LETTERS = 3000;

/** One thing to undo. */
export interface Step extends AlphabetOptions, Pick<Reading, 'key' | 'advance' | 'keepSpaces'> {
  cipher: CipherName | 'reversed' | 'reversed-words';
  /** Its white space only parts groups, and is taken out first. */
  isGrouped?: boolean;
}

export interface Attempt {
  /** The outermost first. */
  steps: Step[];
  /** −ln of the chance of these ciphers and keys. The more keys there are, the more text one must explain. */
  keyCost: number;
}

export interface Target {
  text: string;
  /** The first of its letters. */
  letters: Symbols;
  language: Language;
  settings: CrackSettings;
  random: Random;
}

export type Attack = (target: Target) => Work<Attempt[]>;

export function withText(target: Omit<Target, 'text' | 'letters'>, text: string): Target {
  return { ...target, text, letters: toSymbols(text, false, SAMPLE_LETTERS) };
}

export function isWanted(cipher: CipherName, { settings }: Target): boolean {
  return (settings.cipher ?? cipher) === cipher;
}

/** The statistics that guide a search, which lean towards the crib if there is one. */
export function guideFor({ language, settings }: Target, withGaps = false): Quadgrams {
  return quadgramsOf(language, withGaps).favouring(toSymbols(settings.crib, withGaps));
}

export function undo(text: string, steps: Step[]): string {
  return steps.reduce(undoStep, text);
}

function undoStep(text: string, { cipher, isGrouped, ...options }: Step): string {
  if (cipher === 'reversed') return text.replace(/\S[^]*\S/, reverse);
  if (cipher === 'reversed-words') return text.replace(/\p{L}+/gu, reverse);
  if (cipher === 'caesar' || cipher === 'vigenere')
    return shiftQuickly(text, inverse(parseShift({ cipher, ...options })));
  const { decrypt } = cipherFor({ cipher, ...options });
  return decrypt(isGrouped ? text.replace(/\s+/g, '') : text);
}

function reverse(text: string): string {
  return Array.from(text).reverse().join('');
}
