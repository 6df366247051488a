/** The one rule behind Caesar's cipher and Vigenère's: move each character round its alphabet. */
import type { Alphabet } from './alphabet.ts';

/** Caesar's cipher has one offset. Vigenère's has one for each letter of its key, used in turn. */
export interface Cipher {
  alphabet: Alphabet;
  offsets: bigint[];
  /** What uses up a letter of the key though it is not shifted, as it does in many other tools. */
  advance?: (typeof ADVANCES)[number];
}

export const ADVANCES = ['spaces', 'all'] as const;

/** The definition of the cipher. What is not in the alphabet stays as it is. */
export function shift(text: string, { alphabet, offsets, advance }: Cipher): string {
  const steps = alphabet.rings.map((ring) => offsets.map((offset) => wrap(offset, ring.length)));
  let result = '';
  let keyIndex = 0;
  for (const character of text) {
    const position = alphabet.positions.get(character);
    if (position) {
      const { ring, place } = position;
      const step = steps[alphabet.rings.indexOf(ring)]![keyIndex++ % offsets.length]!;
      result += ring[(place + step) % ring.length]!;
    } else {
      result += character;
      if (advance === 'all' || (advance === 'spaces' && character === ' ')) keyIndex++;
    }
  }
  return result;
}

/** The cipher that undoes this one. */
export function inverse(cipher: Cipher): Cipher {
  return { ...cipher, offsets: cipher.offsets.map((offset) => -offset) };
}

/** Whole turns of a ring change nothing, so any offset comes to one within it. */
export function wrap(offset: bigint, size: number): number {
  return (Number(offset % BigInt(size)) + size) % size;
}
