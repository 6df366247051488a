/** The one rule behind Caesar's cipher and Vigenère's: move each character round its alphabet. */
import type { Alphabet } from './alphabet.ts';

/** Caesar's cipher has one offset. Vigenère's has one for each letter of its key, used in turn. */
export interface Cipher {
  alphabet: Alphabet;
  offsets: bigint[];
}

/** The definition of the cipher. What is not in the alphabet stays, and uses up none of the key. */
export function shift(text: string, { alphabet, offsets }: Cipher): string {
  const steps = alphabet.rings.map((ring) => offsets.map((offset) => wrap(offset, ring.length)));
  let result = '';
  let keyIndex = 0;
  for (const character of text) {
    const position = alphabet.positions.get(character);
    if (position) {
      const { ring, place } = position;
      const step = steps[alphabet.rings.indexOf(ring)]![keyIndex++ % offsets.length]!;
      result += ring[(place + step) % ring.length]!;
    } else result += character;
  }
  return result;
}

/** The cipher that undoes this one. */
export function inverse({ alphabet, offsets }: Cipher): Cipher {
  return { alphabet, offsets: offsets.map((offset) => -offset) };
}

/** Whole turns of a ring change nothing, so any offset comes to one within it. */
export function wrap(offset: bigint, size: number): number {
  return (Number(offset % BigInt(size)) + size) % size;
}
