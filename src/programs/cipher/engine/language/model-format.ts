/** How scripts/build/language-models.ts writes a model. A cost is −ln of a probability, so costs add up. */

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface StoredModel {
  /** Common words in alphabetical order, between spaces. Each has its cost as a first character. */
  words: string;
  /** The cost of each letter a to z, and of each symbol after each two others. */
  letters: string;
  trigrams: string;
}

/** The letters are symbols 1 to 26, and the edge of a word is 0. */
export const SYMBOLS = 27;

/** A cost is stored as one character, from "0" up to "z", in steps of a quarter. */
const STEPS_PER_UNIT = 4;
const MOST_STEPS = 74;
const ZERO = '0'.charCodeAt(0);

export function formatCost(probability: number): string {
  return String.fromCharCode(
    ZERO + Math.min(Math.round(-Math.log(probability) * STEPS_PER_UNIT), MOST_STEPS),
  );
}

export function costAt(costs: string, index: number): number {
  return (costs.charCodeAt(index) - ZERO) / STEPS_PER_UNIT;
}

/** An accented letter counts as its plain one, and a letter of another script as an edge. */
export function symbolsOf(word: string): number[] {
  const plain = /^[a-z]*$/.test(word)
    ? word
    : word.replaceAll('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');
  const symbols = [];
  for (let at = 0; at < plain.length; at++) {
    const symbol = plain.charCodeAt(at) - 96;
    symbols.push(symbol > 0 && symbol < SYMBOLS ? symbol : 0);
  }
  return symbols;
}
