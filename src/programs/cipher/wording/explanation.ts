import { CIPHERS } from '../engine/ciphers/catalogue.ts';
import type { Reading } from '../engine/crack/crack.ts';
import { describeCipher } from './remarks.ts';

/** Sentences for a pupil: which cipher it is, what gave it away, and the key. */
export function explain(reading: Reading, ciphertext: string): string[] {
  if (reading.text === ciphertext) return ['The text reads as it stands.'];
  return [`This is the ${CIPHERS[reading.cipher].title} cipher: ${describeCipher(reading)}.`];
}
