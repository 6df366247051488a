/** The autokey cipher: Vigenère's, but the key goes on with the message itself and never repeats. */
import { mapLetters, modulo26, parseKeyword, type KeyedCipher } from './cipher.ts';

export function autokey(key: string): KeyedCipher {
  const keyword = parseKeyword(key);
  return {
    encrypt(text) {
      const offsets = [...keyword];
      return mapLetters(text, (plain, count) => {
        offsets.push(plain);
        return plain + offsets[count]!;
      });
    },
    decrypt(text) {
      const offsets = [...keyword];
      return mapLetters(text, (secret, count) => {
        const plain = modulo26(secret - offsets[count]!);
        offsets.push(plain);
        return plain;
      });
    },
  };
}
