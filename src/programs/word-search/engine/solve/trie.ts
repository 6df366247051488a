import type { Spellings } from './spellings.ts';

export const ROOT = 0;
export const NO_WORD = -1;

/**
 * A tree in which each node is the start of some word, and each branch is a letter. A million words
 * would make millions of nodes, so nodes are numbers and their facts stand in arrays. A grid reaches
 * few of them, so words wait at a node, and move down to its children only when it is opened.
 */
export class Trie {
  size = 1;
  /** The most nodes that there can ever be. */
  readonly capacity: number;
  /** Each node has a linked list of words. Once it is open, they are those that end there. */
  readonly firstWord: Int32Array;
  readonly nextWord: Int32Array;

  readonly #letters: Uint16Array;
  /** Where each word's next letter is in `#letters`, and where the word ends. */
  readonly #cursors: Int32Array;
  readonly #ends: Int32Array;
  /** The letter that leads to each node. */
  readonly #letter: Uint16Array;
  /** A node's children are neighbours, in the order of their letters. */
  readonly #firstChild: Int32Array;
  readonly #childCount: Uint16Array;
  /** While a node is opened: its words that go on with each letter, and those that end. */
  readonly #wordsByLetter: Int32Array;
  readonly #ended: number[] = [];

  constructor({ letters, starts, lengths, codes }: Spellings) {
    this.capacity = letters.length + 1;
    this.firstWord = new Int32Array(this.capacity);
    this.#letters = letters;
    this.#cursors = starts.slice();
    this.#ends = starts.subarray(1);
    this.#letter = new Uint16Array(this.capacity);
    this.#firstChild = new Int32Array(this.capacity);
    this.#childCount = new Uint16Array(this.capacity);
    this.#wordsByLetter = new Int32Array(codes.count).fill(NO_WORD);

    // Every word starts at the root, and each is followed by the one before it.
    this.firstWord[ROOT] = lengths.length - 1;
    this.nextWord = lengths.map((_, word) => word - 1);
    this.open(ROOT);
  }

  /** The node that a letter leads to from an open one, or else the root. It is a binary search. */
  child(node: number, letter: number): number {
    let low = this.#firstChild[node]!;
    let high = low + this.#childCount[node]!;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#letter[middle] === letter) return middle;
      if (this.#letter[middle]! < letter) low = middle + 1;
      else high = middle;
    }
    return ROOT;
  }

  /** Makes a node's children, and hands each the words that go on with its letter. */
  open(node: number): void {
    const first = (this.#firstChild[node] = this.size);
    this.#moveWords(node);
    this.#childCount[node] = this.size - first;
    this.#handOver(first);
    this.#keepEnded(node);
  }

  #moveWords(node: number): void {
    for (let word = this.firstWord[node]!; word !== NO_WORD;) word = this.#moveWord(word, node);
  }

  /** Puts a word on the list where it now belongs, and gives the word that was after it. */
  #moveWord(word: number, node: number): number {
    const next = this.nextWord[word]!;
    if (this.#cursors[word] === this.#ends[word]) {
      this.#ended.push(word);
    } else {
      const letter = this.#letters[this.#cursors[word]!++]!;
      if (this.#wordsByLetter[letter] === NO_WORD) this.#addChild(node, letter);
      this.nextWord[word] = this.#wordsByLetter[letter]!;
      this.#wordsByLetter[letter] = word;
    }
    return next;
  }

  /** One step of an insertion sort. */
  #addChild(node: number, letter: number): void {
    let place = this.size++;
    for (; place > this.#firstChild[node]! && this.#letter[place - 1]! > letter; place--) {
      this.#letter[place] = this.#letter[place - 1]!;
    }
    this.#letter[place] = letter;
  }

  /** Words with the same letters, such as "Polish" and "polish", are listed from last to first. */
  #keepEnded(node: number): void {
    const ended = this.#ended;
    if (ended.length > 1) ended.sort((a, b) => b - a);
    let first = NO_WORD;
    while (ended.length > 0) {
      const word = ended.pop()!;
      this.nextWord[word] = first;
      first = word;
    }
    this.firstWord[node] = first;
  }

  #handOver(firstChild: number): void {
    for (let child = firstChild; child < this.size; child++) {
      this.firstWord[child] = this.#wordsByLetter[this.#letter[child]!]!;
      this.#wordsByLetter[this.#letter[child]!] = NO_WORD;
    }
  }
}
