import { CountingSort } from '../../../../core/counting-sort.ts';
import type { Spellings } from './spellings.ts';

export const ROOT = 0;

/**
 * A tree in which each node is the start of some word, and each branch is a letter. A million words
 * make millions of nodes, so nodes are numbers and their facts stand in arrays. They are numbered a
 * level at a time, so a node's children are neighbours, in the order of their letters.
 */
export class Trie {
  size = 1;
  /** The letter that leads to each node. */
  readonly letter: Uint16Array;
  /** A node's children run from its own entry up to the next node's. */
  readonly firstChild: Int32Array;
  /** The node at which each word ends. */
  readonly nodeOfWord: Int32Array;
  /** How many nodes have their `firstChild`. */
  #parents = 0;

  constructor(spellings: Spellings) {
    const wordCount = spellings.lengths.length;
    this.letter = new Uint16Array(spellings.letters.length + 1);
    this.firstChild = new Int32Array(spellings.letters.length + 2);
    this.nodeOfWord = new Int32Array(wordCount);

    const nextLetters = new Int32Array(wordCount);
    const byLetter = new CountingSort(spellings.codes.count);
    let growing: Int32Array = new Int32Array(wordCount).map((_, word) => word);
    for (let depth = 0; growing.length > 0; depth++) {
      growing = growing.subarray(0, keepLongerThan(depth, spellings, growing, nextLetters));
      for (let first = 0; first < growing.length; ) {
        first = this.#addChildren(growing, first, nextLetters, byLetter);
      }
    }
    this.firstChild.fill(this.size, this.#parents, this.size + 1);
  }

  /** The node that a letter leads to, or the root if it leads nowhere. It is a binary search. */
  child(node: number, letter: number): number {
    let low = this.firstChild[node]!;
    let high = this.firstChild[node + 1]!;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.letter[middle] === letter) return middle;
      if (this.letter[middle]! < letter) low = middle + 1;
      else high = middle;
    }
    return ROOT;
  }

  /** Adds one letter of each word in a run that has reached the same node, and gives the run's end. */
  #addChildren(
    words: Int32Array,
    first: number,
    nextLetters: Int32Array,
    byLetter: CountingSort,
  ): number {
    const { nodeOfWord } = this;
    const parent = nodeOfWord[words[first]!]!;
    let end = first + 1;
    while (end < words.length && nodeOfWord[words[end]!] === parent) end++;
    byLetter.sort(words, first, end, nextLetters);

    while (this.#parents <= parent) this.firstChild[this.#parents++] = this.size;
    for (let at = first; at < end; at++) {
      const letter = nextLetters[words[at]!]!;
      if (at === first || letter !== this.letter[this.size - 1]) this.letter[this.size++] = letter;
      nodeOfWord[words[at]!] = this.size - 1;
    }
    return end;
  }
}

/** Moves the words with more to come to the front, notes the next letter of each and counts them. */
function keepLongerThan(
  depth: number,
  { letters, starts }: Spellings,
  words: Int32Array,
  nextLetters: Int32Array,
): number {
  let kept = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const next = starts[word]! + depth;
    if (next === starts[word + 1]) continue;
    nextLetters[word] = letters[next]!;
    words[kept++] = word;
  }
  return kept;
}
