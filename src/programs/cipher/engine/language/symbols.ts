/** A text as numbers, for speed: the letters are 0 to 25, and anything between words is `GAP`. */
export type Symbols = Uint8Array;

export const GAP = 26;

/** The letters from A to Z, up to a number of them. `withGaps` keeps one gap after each word. */
export function toSymbols(text: string, withGaps = false, mostLetters = Infinity): Symbols {
  const symbols: number[] = [];
  for (let at = 0, letters = 0; at < text.length && letters < mostLetters; at++) {
    const symbol = symbolOf(text.charCodeAt(at));
    if (symbol !== GAP) {
      symbols.push(symbol);
      letters++;
    } else if (withGaps && letters > 0 && symbols.at(-1) !== GAP && !/\p{L}/u.test(text[at]!)) {
      symbols.push(GAP);
    }
  }
  if (withGaps && symbols.at(-1) !== GAP) symbols.push(GAP);
  return Uint8Array.from(symbols);
}

export function symbolOf(characterCode: number): number {
  const place = (characterCode | 32) - 97;
  return place >= 0 && place < 26 ? place : GAP;
}

export function formatSymbols(symbols: Iterable<number>): string {
  return Array.from(symbols, (symbol) => String.fromCharCode(97 + symbol)).join('');
}

/**
 * How much more often pairs of letters repeat than their letters alone would make them: about 1.7
 * in writing, even under a substitution, and 1 once a transposition has parted the neighbours.
 */
export function pairRepetition(letters: Symbols): number {
  const seen = new Uint16Array(26 * 26);
  let same = 0;
  for (let at = 1; at < letters.length; at++) same += seen[26 * letters[at - 1]! + letters[at]!]!++;
  const pairsOfPairs = ((letters.length - 1) * (letters.length - 2)) / 2;
  return same / pairsOfPairs / indexOfCoincidence(letters) ** 2;
}

export function letterCounts(symbols: Symbols): number[] {
  const counts = Array<number>(26).fill(0);
  for (const symbol of symbols) if (symbol !== GAP) counts[symbol]!++;
  return counts;
}

/**
 * The chance that two letters a multiple of `period` apart are the same: about 0.066 in English, and
 * 0.038 in random letters. Neither swapping letters for others nor moving them changes it.
 */
export function indexOfCoincidence(letters: Symbols, period = 1): number {
  let [same, pairs] = [0, 0];
  for (let column = 0; column < period; column++) {
    const seen = Array<number>(26).fill(0);
    for (let at = column, before = 0; at < letters.length; at += period, before++) {
      same += seen[letters[at]!]!++;
      pairs += before;
    }
  }
  return pairs === 0 ? 0 : same / pairs;
}
