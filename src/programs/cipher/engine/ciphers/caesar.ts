import { InputError } from '../../../../core/errors.ts';
import { parseAlphabet, type AlphabetOptions } from '../alphabet.ts';
import { inverse, parseCipher, shift, type Cipher, type CipherOptions } from '../shift.ts';
import { shiftQuickly } from '../stream-shifter.ts';

/** Of the classic alphabet, the printable ASCII characters. */
export const ALPHABET_SIZE = 95;
/** In characters, for all the decryptions together. */
const MAX_BRUTE_OUTPUT = 100_000_000;

export interface Candidate {
  offset: number;
  text: string;
}

export interface BruteResult {
  candidates: Candidate[];
}

type How = number | bigint | CipherOptions;

/** Moves each character right by an offset. In the classic alphabet, `~` wraps round to space. */
export function encrypt(text: string, how: How): string {
  return shift(text, cipherFor(how));
}

export function decrypt(text: string, how: How): string {
  return shift(text, inverse(cipherFor(how)));
}

/** The text decrypted with every offset from 1 to 94. */
export function bruteForce(text: string): Candidate[] {
  return brute(text).candidates;
}

/** The text decrypted with every offset of an alphabet. */
export function brute(text: string, options: AlphabetOptions = {}): BruteResult {
  const alphabet = parseAlphabet(options, 'ascii');
  const offsets = [...alphabet.rings[0]!.keys()].slice(1);
  if (text.length * offsets.length > MAX_BRUTE_OUTPUT) {
    throw new InputError(
      'That is too much text to list at every offset. Give a part of it, or use crack.',
    );
  }
  const candidates = offsets.map((offset) => ({
    offset,
    text: shiftQuickly(text, { alphabet, offsets: [BigInt(-offset)] }),
  }));
  return { candidates };
}

function cipherFor(how: How): Cipher {
  return parseCipher(typeof how === 'object' ? how : { offset: how });
}
