/**
 * How likely each letter is after three others. The counts are those of an endless text of words
 * drawn by their frequency, so they are worked out from the vocabulary and need no storing.
 */
import type { Language } from './model-format.ts';
import { GAP, type Symbols } from './symbols.ts';
import { perLanguage, vocabularyOf } from './vocabulary.ts';

/** A run of symbols is a number with five bits for each, the last symbol lowest. */
const BITS = 5;
const runsOf = (length: number): number => 1 << (BITS * length);
const LAST_THREE = runsOf(3) - 1;
const ALL_GAPS = (GAP << (2 * BITS)) | (GAP << BITS) | GAP;

/** Costs are held as bytes, in sixteenths, so that the table fits a processor's cache. */
const STEPS_PER_UNIT = 16;
/** A shorter context gets this much weight in all, and this share of the longer one's besides. */
const SMOOTHING = { weight: 1e-5, share: 0.03 };
/** How often punctuation makes a second gap after a word. */
const DOUBLE_GAP = 0.1;
/** What a crib's quadgrams cost at most, and how much is taken off them first. */
const FAVOURED = { most: 16, discount: 16 };

export class Quadgrams {
  /** The cost of each letter with no regard to its neighbours. */
  readonly letterCosts: number[];
  readonly #costs: Uint8Array;

  constructor(costs: Uint8Array, letterCosts: number[]) {
    this.#costs = costs;
    this.letterCosts = letterCosts;
  }

  cost(symbols: Symbols): number {
    const costs = this.#costs;
    let total = 0;
    for (let at = 0, run = ALL_GAPS; at < symbols.length; at++) {
      run = ((run & LAST_THREE) << BITS) | symbols[at]!;
      total += costs[run]!;
    }
    return total / STEPS_PER_UNIT;
  }

  costOfLetters(letters: Symbols): number {
    return letters.reduce((sum, letter) => sum + this.letterCosts[letter]!, 0);
  }

  /** Writes the cost of each symbol in turn. */
  costEach(symbols: Symbols, each: Float64Array): void {
    for (let at = 0, run = ALL_GAPS; at < symbols.length; at++) {
      run = ((run & LAST_THREE) << BITS) | symbols[at]!;
      each[at] = this.#costs[run]! / STEPS_PER_UNIT;
    }
  }

  /** A copy in which the quadgrams of a phrase are cheap, which draws a search towards it. */
  favouring(phrase: Symbols): Quadgrams {
    if (phrase.length < 4) return this;
    const costs = this.#costs.slice();
    for (let end = 4; end <= phrase.length; end++) {
      const run = phrase.subarray(end - 4, end).reduce((sum, symbol) => (sum << BITS) | symbol, 0);
      costs[run] = Math.min(FAVOURED.most, Math.max(0, costs[run]! - FAVOURED.discount));
    }
    return new Quadgrams(costs, this.letterCosts);
  }
}

const spaced = perLanguage((language) => makeQuadgrams(language, true));
const unspaced = perLanguage((language) => makeQuadgrams(language, false));

export function quadgramsOf(language: Language, withGaps = false): Quadgrams {
  return (withGaps ? spaced : unspaced)(language);
}

function makeQuadgrams(language: Language, withGaps: boolean): Quadgrams {
  const counts = [countQuadgrams(language, withGaps)];
  while (counts.length < 4) counts.unshift(withoutFirstSymbol(counts[0]!));
  const chances: Float32Array[] = [new Float32Array(runsOf(1)).fill(1 / 26)];
  for (const ofLength of counts) chances.push(smooth(ofLength, chances.at(-1)!));
  const [longest, costs] = [chances[4]!, new Uint8Array(runsOf(4))];
  for (let run = 0; run < costs.length; run++) {
    if (longest[run]! > 0)
      costs[run] = Math.min(255, Math.round(-Math.log(longest[run]!) * STEPS_PER_UNIT));
  }
  const letterCosts = Array.from(chances[1]!.subarray(0, 26), (chance) => -Math.log(chance));
  return new Quadgrams(costs, letterCosts);
}

/** A quadgram lies within a word, or else it joins the end of one to the start of what follows. */
function countQuadgrams(language: Language, withGaps: boolean): Float32Array {
  const tables = (): Float32Array[] => [0, 1, 2, 3].map((n) => new Float32Array(runsOf(n)));
  const [starts, ends, shortWords] = [tables(), tables(), tables()];
  const counts = new Float32Array(runsOf(4));
  const addWord = (word: string, frequency: number): void => {
    const size = word.length + Number(withGaps);
    let run = 0;
    for (let length = 1; length <= size; length++) {
      const symbol = length > word.length ? GAP : word.charCodeAt(length - 1) - 97;
      run = ((run & LAST_THREE) << BITS) | symbol;
      (length < 4 ? starts[length]! : counts)[run]! += frequency;
    }
    for (let length = 1; length <= Math.min(3, size); length++)
      ends[length]![run & (runsOf(length) - 1)]! += frequency;
    if (size < 3) shortWords[size]![run]! += frequency;
  };
  for (const [word, frequency] of vocabularyOf(language)) addWord(word, frequency);
  if (withGaps) addWord('', DOUBLE_GAP);
  // What starts with a short word runs on into the next.
  addJoined(starts[2]!, shortWords[1]!, starts[1]!);
  addJoined(starts[3]!, shortWords[1]!, starts[2]!);
  addJoined(starts[3]!, shortWords[2]!, starts[1]!);
  for (const length of [1, 2, 3]) addJoined(counts, ends[length]!, starts[4 - length]!);
  return counts;
}

function addJoined(counts: Float32Array, firsts: Float32Array, seconds: Float32Array): void {
  for (let first = 0; first < firsts.length; first++) {
    if (firsts[first] === 0) continue;
    for (let second = 0; second < seconds.length; second++)
      counts[first * seconds.length + second]! += firsts[first]! * seconds[second]!;
  }
}

function withoutFirstSymbol(counts: Float32Array): Float32Array {
  const shorter = new Float32Array(counts.length >> BITS);
  for (let run = 0; run < counts.length; run++)
    shorter[run & (shorter.length - 1)]! += counts[run]!;
  return shorter;
}

/** The chance of each run's last symbol. Where a context is rare, a shorter one stands in. */
function smooth(counts: Float32Array, shorter: Float32Array): Float32Array {
  const chances = new Float32Array(counts.length);
  for (let first = 0; first < counts.length; first += runsOf(1)) {
    let total = 0;
    for (let run = first; run <= first + GAP; run++) total += counts[run]!;
    const weight = SMOOTHING.weight + SMOOTHING.share * total;
    for (let run = first; run <= first + GAP; run++)
      chances[run] =
        (counts[run]! + weight * shorter[run & (shorter.length - 1)]!) / (total + weight);
  }
  return chances;
}
