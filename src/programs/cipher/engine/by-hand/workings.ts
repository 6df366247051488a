/** The steps between a message and its secret that a person would write down on paper. */
import type { Alphabet } from '../alphabet.ts';
import { parseAffineKey } from '../ciphers/affine.ts';
import type { CipherName } from '../ciphers/catalogue.ts';
import { LETTERS, modulo26 } from '../ciphers/cipher.ts';

/** The key's letter that turned one character into the other. One outside the alphabet has none. */
export function keyLetterBetween(
  plain: string,
  secret: string,
  cipher: CipherName,
  { positions, rings }: Alphabet,
): string | undefined {
  const [from, to] = [positions.get(plain), positions.get(secret)];
  if (!from || !to) return undefined;
  const size = from.ring.length;
  const place = cipher === 'beaufort' ? to.place + from.place : to.place - from.place + size;
  return rings[0]![place % size];
}

export interface AffineSum {
  place: number;
  multiplier: number;
  addend: number;
  total: number;
  remainder: number;
}

export function affineSum(letter: string, key: string): AffineSum {
  const { multiplier, addend } = parseAffineKey(key);
  const place = LETTERS.indexOf(letter);
  const total = multiplier * place + addend;
  return { place, multiplier, addend, total, remainder: modulo26(total) };
}

export interface Base64Group {
  /** Up to three bytes, as eight bits each. */
  bytes: string[];
  /** The same bits cut into sixes. Zeros fill the last. */
  sixes: string[];
}

/** The last few groups of a text's bytes. Each becomes four characters of Base64. */
export function lastBase64Groups(text: string, count: number): Base64Group[] {
  const all = new TextEncoder().encode(text);
  const groups: Base64Group[] = [];
  for (let at = 3 * Math.max(0, Math.ceil(all.length / 3) - count); at < all.length; at += 3) {
    const bytes = Array.from(all.slice(at, at + 3), (byte) => byte.toString(2).padStart(8, '0'));
    const cut = bytes.join('').match(/.{1,6}/g)!;
    groups.push({ bytes, sixes: cut.map((bits) => bits.padEnd(6, '0')) });
  }
  return groups;
}
