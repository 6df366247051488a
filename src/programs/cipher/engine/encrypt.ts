/** Chooses the cipher that the options name, and applies it. */
import { InputError } from '../../../core/errors.ts';
import { parseAlphabet, type AlphabetOptions } from './alphabet.ts';
import { parseOffset } from './ciphers/caesar.ts';
import { parseKey } from './ciphers/vigenere.ts';
import { inverse, shift, type Cipher } from './shift.ts';

export interface CipherOptions extends AlphabetOptions {
  /** Any whole number. */
  offset?: number | bigint | string;
  /** A Vigenère key, over `letters` unless an alphabet is named. */
  key?: string;
}

type OffsetOrOptions = number | bigint | CipherOptions;

/** Moves each character right by an offset. In the classic alphabet, `~` wraps round to space. */
export function encrypt(text: string, how: OffsetOrOptions): string {
  return shift(text, cipherFor(how));
}

export function decrypt(text: string, how: OffsetOrOptions): string {
  return shift(text, inverse(cipherFor(how)));
}

export function parseCipher(options: CipherOptions): Cipher {
  const { offset, key } = options;
  if ((offset === undefined) === (key === undefined)) {
    throw new InputError('Give either an offset or a key, as in --offset 3 or --key lemon.');
  }
  const alphabet = parseAlphabet(options, key === undefined ? 'ascii' : 'letters');
  return {
    alphabet,
    offsets: key === undefined ? [parseOffset(offset!)] : parseKey(key, alphabet),
  };
}

function cipherFor(how: OffsetOrOptions): Cipher {
  return parseCipher(typeof how === 'object' ? how : { offset: how });
}
