import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/format.ts';

// The alphabet is the printable ASCII characters, from space to `~`.
const FIRST_CODE = 32;
export const ALPHABET_SIZE = 95;
const IN_ALPHABET = /[ -~]/g;

export interface Candidate {
  offset: number;
  text: string;
}

/** Moves each printable character right by the offset, wrapping past `~` to space. */
export function encrypt(text: string, offset: number): string {
  return shift(text, wrap(offset));
}

export function decrypt(text: string, offset: number): string {
  return shift(text, ALPHABET_SIZE - wrap(offset));
}

/** The text decrypted with every offset from 1 to 94. */
export function bruteForce(text: string): Candidate[] {
  const offsets = Array.from({ length: ALPHABET_SIZE - 1 }, (_, index) => index + 1);
  return offsets.map((offset) => ({ offset, text: decrypt(text, offset) }));
}

function shift(text: string, steps: number): string {
  return text.replace(IN_ALPHABET, (character) => {
    const place = character.charCodeAt(0) - FIRST_CODE;
    return String.fromCharCode(FIRST_CODE + ((place + steps) % ALPHABET_SIZE));
  });
}

/** Whole turns of the alphabet change nothing, so any offset comes to one from 0 to 94. */
function wrap(offset: number): number {
  if (!Number.isInteger(offset)) {
    throw new InputError(`The offset must be a whole number, not ${quote(String(offset))}.`);
  }
  return ((offset % ALPHABET_SIZE) + ALPHABET_SIZE) % ALPHABET_SIZE;
}
