/** Atbash: the alphabet backwards, so that A and Z change places. It is its own inverse. */
import { mapLetters, type KeyedCipher } from './cipher.ts';

export function atbash(): KeyedCipher {
  const mirror = (text: string): string => mapLetters(text, (place) => 25 - place);
  return { encrypt: mirror, decrypt: mirror };
}
