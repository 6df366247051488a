import { parseChoice, parseCount } from '../../../../core/parse.ts';
import { ALPHABET_NAMES, parseAlphabet, type Alphabet, type AlphabetOptions } from '../alphabet.ts';
import type { CipherName } from '../ciphers/catalogue.ts';
import { LANGUAGES, type Language } from '../language/model-format.ts';

export interface CrackOptions extends AlphabetOptions {
  /** Try only this cipher. */
  cipher?: CipherName;
  language?: Language;
  /** Text that the right reading contains, in any letter case. */
  crib?: string;
  /** How many readings to give: 5 unless given. */
  top?: number | string;
  /** Look for a key instead of an offset. */
  vigenere?: boolean;
}

/** The options, checked and with every default filled in. */
export interface CrackSettings {
  languages: readonly Language[];
  alphabets: Alphabet[];
  crib: string;
  top: number;
  vigenere: boolean;
}

export function parseCrackOptions(options: CrackOptions): CrackSettings {
  const { language, vigenere = false, crib = '', top = 5 } = options;
  const triesAll = !vigenere && options.alphabet === undefined && options.chars === undefined;
  return {
    languages:
      language === undefined ? LANGUAGES : [parseChoice(language, 'The language', LANGUAGES)],
    alphabets: triesAll
      ? ALPHABET_NAMES.map((alphabet) => parseAlphabet({ ...options, alphabet }, alphabet))
      : [parseAlphabet(options, 'letters')],
    crib,
    top: parseCount(top, 'The number of readings', { min: 1, max: 1000 }),
    vigenere,
  };
}
