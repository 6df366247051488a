export const ROOT = 0;

/** Words as numbered letters, end to end. Word n runs from `starts[n]` up to `starts[n + 1]`. */
export interface Spellings {
  letters: Uint16Array;
  starts: Int32Array;
}

/** Sorting by letter and then by word takes one number: letter × this + word. */
const WORD_SPAN = 2 ** 32;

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
    const wordCount = spellings.starts.length - 1;
    this.letter = new Uint16Array(spellings.letters.length + 1);
    this.firstChild = new Int32Array(spellings.letters.length + 2);
    this.nodeOfWord = new Int32Array(wordCount);
    let growing = new Float64Array(wordCount).map((_, word) => word);
    for (let depth = 0; growing.length > 0; depth++) {
      growing = growing.subarray(0, this.#addLevel(spellings, depth, growing));
    }
    this.firstChild.fill(this.size, this.#parents, this.size + 1);
  }

  /** The node that a letter leads to, or the root if it leads nowhere. It is a binary search. */
  child(node: number, letter: number): number {
    let [low, high] = [this.firstChild[node]!, this.firstChild[node + 1]!];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.letter[middle] === letter) return middle;
      if (this.letter[middle]! < letter) low = middle + 1;
      else high = middle;
    }
    return ROOT;
  }

  /** Adds one letter of each word. Those with more to come move to the front, and are counted. */
  #addLevel({ letters, starts }: Spellings, depth: number, words: Float64Array): number {
    let left = 0;
    // The words come in runs that have reached the same node.
    for (let first = 0, end = 0; first < words.length; first = end) {
      const parent = this.nodeOfWord[words[first]!]!;
      for (; end < words.length && this.nodeOfWord[words[end]!] === parent; end++) {
        words[end]! += letters[starts[words[end]!]! + depth]! * WORD_SPAN;
      }
      if (end - first > 1) words.subarray(first, end).sort();
      while (this.#parents <= parent) this.firstChild[this.#parents++] = this.size;

      for (let at = first; at < end; at++) {
        const [letter, word] = [Math.floor(words[at]! / WORD_SPAN), words[at]! >>> 0];
        if (at === first || letter !== this.letter[this.size - 1])
          this.letter[this.size++] = letter;
        this.nodeOfWord[word] = this.size - 1;
        if (starts[word]! + depth + 1 < starts[word + 1]!) words[left++] = word;
      }
    }
    return left;
  }
}
