import { inverse, type Cipher } from '../../shift.ts';
import { shiftQuickly } from '../../stream-shifter.ts';
import { containsCrib } from '../crib.ts';

/** A cipher that may be the right one. */
export interface Guess extends Cipher {
  /** The cost of this choice before the text is read: a longer key or a rarer alphabet has more. */
  priorCost: number;
  /** It is there only because more readings were asked for, so it must not become the best. */
  isExtra?: boolean;
}

/** Picks the few ciphers that are worth a careful reading. */
export interface Guesser {
  /** The part of a long text that is enough to choose by. */
  sampleOf(text: string): string;
  guess(text: string, sample: string): Guess[];
}

export const SAMPLE_LENGTH = 1200;

export function revealsCrib(guess: Guess, text: string, crib: string): boolean {
  return !crib || containsCrib(shiftQuickly(text, inverse(guess)), crib);
}
