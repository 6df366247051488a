/** Beaufort's cipher: each letter is taken away from the key's next letter. It is its own inverse. */
import { mapLetters, parseKeyword, type KeyedCipher } from './cipher.ts';

export function beaufort(key: string): KeyedCipher {
  const keyword = parseKeyword(key);
  const subtract = (text: string): string =>
    mapLetters(text, (place, count) => keyword[count % keyword.length]! - place);
  return { encrypt: subtract, decrypt: subtract };
}
