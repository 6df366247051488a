import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/format.ts';
import { readWholeNumber } from '../../../core/parse.ts';
import { parseAlphabet, type Alphabet, type AlphabetOptions } from './alphabet.ts';

const MAX_KEY_LENGTH = 10_000;

/** Caesar's cipher has one offset. Vigenère's has one for each letter of its key, used in turn. */
export interface Cipher {
  alphabet: Alphabet;
  offsets: bigint[];
}

export interface CipherOptions extends AlphabetOptions {
  /** Any whole number. */
  offset?: number | bigint | string;
  /** A Vigenère key, over `letters` unless an alphabet is named. */
  key?: string;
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

export function inverse({ alphabet, offsets }: Cipher): Cipher {
  return { alphabet, offsets: offsets.map((offset) => -offset) };
}

/** Whole turns of a ring change nothing, so any offset comes to one within it. */
export function wrap(offset: bigint, size: number): number {
  return (Number(offset % BigInt(size)) + size) % size;
}

/** The definition of the cipher. What is not in the alphabet stays, and uses up none of the key. */
export function shift(text: string, { alphabet, offsets }: Cipher): string {
  const steps = alphabet.rings.map((ring) => offsets.map((offset) => wrap(offset, ring.length)));
  let result = '';
  let keyIndex = 0;
  for (const character of text) {
    const position = alphabet.positions.get(character);
    if (position) {
      const step = steps[alphabet.rings.indexOf(position.ring)]![keyIndex++ % offsets.length]!;
      result += position.ring[(position.place + step) % position.ring.length]!;
    } else result += character;
  }
  return result;
}

function parseOffset(offset: number | bigint | string): bigint {
  if (typeof offset !== 'string' && (typeof offset === 'bigint' || Number.isInteger(offset)))
    return BigInt(offset);
  const text = String(offset).trim();
  const size = readWholeNumber(text.replace(/^[+-](?=\d)/, ''));
  if (size !== undefined) return text.startsWith('-') ? -size : size;
  throw new InputError(`The offset must be a whole number, not ${quote(text)}.`);
}

function parseKey(key: string, { positions }: Alphabet): bigint[] {
  if (key.length > MAX_KEY_LENGTH)
    throw new InputError(`Shorten the key to ${MAX_KEY_LENGTH} characters.`);
  const places = Array.from(key).flatMap((character) => positions.get(character)?.place ?? []);
  if (places.length > 0) return places.map(BigInt);
  throw new InputError(`The key ${quote(key)} has nothing from the alphabet. Use one that has.`);
}
