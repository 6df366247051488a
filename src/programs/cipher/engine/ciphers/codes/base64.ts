/** Base64: every three bytes of a text's UTF-8 are written as four of 64 characters. */
import { InputError } from '../../../../../core/errors.ts';
import type { KeyedCipher } from '../cipher.ts';

export function base64(): KeyedCipher {
  return { encrypt, decrypt };
}

function encrypt(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function decrypt(text: string): string {
  // Links have - and _ in place of + and /.
  const standard = text.replace(/\s/g, '').replaceAll('-', '+').replaceAll('_', '/');
  try {
    const bytes = Uint8Array.from(atob(standard), (character) => character.charCodeAt(0));
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError('That is not a text in Base64. Check that all of it was copied.');
  }
}
