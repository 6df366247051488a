/** Finds the likeliest words in a run of letters, by Viterbi's algorithm over a trie of the vocabulary. */
import type { Language } from './model-format.ts';
import { quadgramsOf } from './quadgrams.ts';
import { GAP, toSymbols, type Symbols } from './symbols.ts';
import { perLanguage, vocabularyOf } from './vocabulary.ts';
import { placeOfPairIn, savingOnPairs } from './word-pairs.ts';

/** A word that is not listed costs this much, and its quadgrams, and a little more a letter. */
const UNLISTED = { spaced: 5, unspaced: 7, perLetter: 0.3 };
/** A long text is split in pieces of this many letters. */
const PIECE = 4096;
/** What follows an apostrophe in English is listed as a word, but is not shown as one. */
const AFTER_APOSTROPHE = / (?=(?:s|t|d|m|ll|ve|re)\b)/gi;

export const wordSplitterOf = perLanguage((language) => new WordSplitter(language));

class WordSplitter {
  readonly #language: Language;
  /** The trie: for each node and letter the next node, or 0 if no word goes on so. */
  readonly #next: Int32Array;
  /** The cost of the word that ends at each node. */
  readonly #wordCosts: Float32Array;
  /** For each place in a text: the least cost up to it, and where the last word then starts. */
  readonly #best = new Float64Array(PIECE + 1);
  readonly #wordStarts = new Int32Array(PIECE + 1);
  readonly #spelling = new Float64Array(2 * PIECE + 1);

  constructor(language: Language) {
    const words = vocabularyOf(language);
    const mostNodes = words.reduce((sum, [word]) => sum + word.length, 1);
    const next = new Int32Array(26 * mostNodes);
    const frequencies = new Float32Array(mostNodes);
    let nodes = 1;
    for (const [word, frequency] of words) {
      let node = 0;
      for (let at = 0; at < word.length; at++)
        node = next[26 * node + word.charCodeAt(at) - 97] ||= nodes++;
      frequencies[node]! += frequency;
    }
    this.#language = language;
    this.#next = next;
    this.#wordCosts = frequencies.subarray(0, nodes).map((frequency) => -Math.log(frequency));
  }

  /** The cost of up to 4,096 letters as words. If they end with a gap, the gaps say where words end. */
  cost(symbols: Symbols): number {
    return symbols.at(-1) === GAP ? this.#spacedCost(symbols) : this.#unspacedCost(symbols);
  }

  /** The letters of a text, with a space between words. */
  split(text: string): string {
    const letters = text.match(/\p{L}|\d+/gu) ?? [];
    const places = [...letters.keys()].filter((place) => /[a-z]/i.test(letters[place]!));
    const symbols = toSymbols(text);
    for (let from = 0; from < symbols.length;) {
      const piece = symbols.subarray(from, from + PIECE);
      const starts = this.#startsOfWords(piece);
      // The last words of a piece may be cut short, so the next piece takes them again.
      const isLast = from + PIECE >= symbols.length;
      const kept = (isLast ? undefined : starts.at(-3)) || piece.length;
      for (const start of starts)
        if (start < kept) letters[places[from + start]!] = ` ${letters[places[from + start]!]!}`;
      from += kept;
    }
    const words = letters
      .join('')
      .replace(/ ?(\d+) ?/g, ' $1 ')
      .trim();
    if (this.#language !== 'en') return words;
    return words.replace(/[a-z]+/gi, (word) => this.#asPair(word)).replace(AFTER_APOSTROPHE, '');
  }

  /** "tome" is a word, but "to me" is likelier. */
  #asPair(word: string): string {
    const cut = placeOfPairIn(word);
    if (cut === undefined) return word;
    const pair = `${word.slice(0, cut)} ${word.slice(cut)}`;
    const costOf = (text: string): number => this.cost(toSymbols(text, true));
    return costOf(pair) - savingOnPairs(pair) < costOf(word) ? pair : word;
  }

  #startsOfWords(letters: Symbols): number[] {
    this.#unspacedCost(letters);
    const starts = [];
    for (let end = letters.length; end > 0; end = this.#wordStarts[end]!)
      starts.push(this.#wordStarts[end]!);
    return starts.reverse();
  }

  #spacedCost(symbols: Symbols): number {
    quadgramsOf(this.#language, true).costEach(symbols, this.#spelling);
    let [total, spelled, node] = [0, UNLISTED.spaced, 0];
    for (let at = 0; at < symbols.length; at++) {
      spelled += this.#spelling[at]!;
      if (symbols[at] === GAP) {
        total += node > 0 ? Math.min(spelled, this.#wordCosts[node]!) : spelled;
        spelled = UNLISTED.spaced;
        node = 0;
      } else if (node >= 0) {
        node = this.#next[26 * node + symbols[at]!] || -1;
      }
    }
    return total;
  }

  #unspacedCost(letters: Symbols): number {
    const [best, wordStarts, next] = [this.#best, this.#wordStarts, this.#next];
    quadgramsOf(this.#language).costEach(letters, this.#spelling);
    best.fill(Infinity, 1, letters.length + 1);
    // The cheapest way to be in the middle of an unlisted word.
    let [unlisted, unlistedStart] = [Infinity, 0];
    for (let start = 0; start < letters.length; start++) {
      const before = best[start]!;
      if (before + UNLISTED.unspaced < unlisted) {
        unlisted = before + UNLISTED.unspaced;
        unlistedStart = start;
      }
      unlisted += this.#spelling[start]! + UNLISTED.perLetter;
      if (unlisted < best[start + 1]!) {
        best[start + 1] = unlisted;
        wordStarts[start + 1] = unlistedStart;
      }
      for (let end = start, node = 0; end < letters.length;) {
        node = next[26 * node + letters[end++]!]!;
        if (node === 0) break;
        const cost = before + this.#wordCosts[node]!;
        if (cost < best[end]!) {
          best[end] = cost;
          wordStarts[end] = start;
        }
      }
    }
    return best[letters.length]!;
  }
}
