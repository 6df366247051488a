/** Simple substitution: each letter always becomes the same other letter. */
import { mapLetters, parseKeyword, LETTERS, type KeyedCipher } from './cipher.ts';

/** The key's letters come first in the cipher alphabet, and the unused ones follow from A. */
export function substitution(key: string): KeyedCipher {
  return substituteBy([...new Set([...parseKeyword(key), ...parseKeyword(LETTERS)])]);
}

/** `table` holds, for each plain letter's place, the place of the letter that it becomes. */
export function substituteBy(table: readonly number[]): KeyedCipher {
  const back = table.map((_, place) => table.indexOf(place));
  return {
    encrypt: (text) => mapLetters(text, (place) => table[place]!),
    decrypt: (text) => mapLetters(text, (place) => back[place]!),
  };
}
