import { attempt, type Attempt } from '../../../../browser/attempt.ts';
import { CIPHERS } from '../../engine/ciphers/catalogue.ts';
import { cipherFor, parseShift, type CipherOptions } from '../../engine/encrypt.ts';
import { inverse } from '../../engine/shift.ts';
import { shiftQuickly } from '../../engine/stream-shifter.ts';
import { MAX_LENGTH, TOO_LONG } from '../message.tsx';
import type { ChosenCipher } from './cipher-settings.ts';

type Direction = 'encrypt' | 'decrypt';

/** The text on the other side of a cipher, or why there is none. */
export function applyCipher(
  text: string,
  direction: Direction,
  options: ChosenCipher,
): Attempt<string> {
  if (text.length > MAX_LENGTH) return { problem: TOO_LONG };
  return attempt(() =>
    CIPHERS[options.cipher].family === 'shift'
      ? applyShift(text, direction, options)
      : cipherFor(options)[direction](text),
  );
}

/** This runs at every turn of the wheel, so it takes the quick way. */
function applyShift(text: string, direction: Direction, options: CipherOptions): string {
  const cipher = parseShift(options);
  return shiftQuickly(text, direction === 'encrypt' ? cipher : inverse(cipher));
}
