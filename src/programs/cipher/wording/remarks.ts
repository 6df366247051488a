import type { Reading } from '../engine/crack/crack.ts';

export const SURE = 0.9;
/** Two readings tie when the second is at least this likely, beside the first. */
const TIE = 0.5;

export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'German',
  es: 'Spanish',
  fr: 'French',
  it: 'Italian',
};

/** What a person should know before trusting the first reading. */
export function remarksOn([best, second]: Reading[], ciphertext: string): string[] {
  if (!best) return [];
  const remarks = best.text === ciphertext ? ['The text seems to be plain already.'] : [];
  if (second && second.confidence > 0.1 && second.confidence >= TIE * best.confidence) {
    remarks.push('The first two readings tie, or nearly: only the meaning can decide.');
  }
  if (best.confidence < SURE)
    remarks.push('Parlour is unsure. More text, a crib or the language would help.');
  return remarks;
}

/** A word processor turns `'` and `"` into curly quotes, which are in no alphabet. */
export function curlyQuoteWarning(ciphertext: string): string | undefined {
  return /[‘’“”]/.test(ciphertext)
    ? 'The text has curly quotes: a word processor has probably changed it.'
    : undefined;
}

export function describeCipher({ alphabet, offset, key }: Reading): string {
  return `${alphabet}, ${key === undefined ? `offset ${offset!}` : `key ${key}`}`;
}

/** Rounded down, so that nothing doubtful shows as 100%. */
export function formatConfidence({ confidence }: Reading): string {
  return `${Math.floor(confidence * 100)}%`;
}
