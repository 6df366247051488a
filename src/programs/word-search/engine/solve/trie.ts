export const ROOT = 0;

/**
 * A tree in which each node is the start of some word, and each branch is a numbered letter.
 * A million words make millions of nodes, so nodes are numbers and their facts stand in arrays.
 */
export class Trie {
  size = 1;
  readonly parent: Int32Array;
  readonly letter: Int32Array;
  /** A hash table from a node and a letter to the child. */
  readonly #children: Int32Array;
  readonly #shift: number;

  constructor(capacity: number) {
    this.parent = new Int32Array(capacity + 1);
    this.letter = new Int32Array(capacity + 1);
    this.#shift = Math.clz32(capacity + (capacity >> 2) + 1);
    this.#children = new Int32Array(2 ** (32 - this.#shift));
  }

  /** The node that a letter leads to, or the root if it leads nowhere. */
  child(node: number, letter: number): number {
    return this.#children[this.#slot(node, letter)]!;
  }

  /** The same, but it grows the branch if need be. */
  grow(node: number, letter: number): number {
    // In a sorted list the branch is usually the one grown last.
    const last = this.size - 1;
    if (this.parent[last] === node && this.letter[last] === letter) return last;

    const slot = this.#slot(node, letter);
    if (this.#children[slot] === ROOT) {
      this.parent[this.size] = node;
      this.letter[this.size] = letter;
      this.#children[slot] = this.size++;
    }
    return this.#children[slot]!;
  }

  #slot(node: number, letter: number): number {
    const children = this.#children;
    let slot = Math.imul(Math.imul(node, 0x85ebca6b) ^ letter, 0x9e3779b1) >>> this.#shift;
    for (; ; slot = (slot + 1) & (children.length - 1)) {
      const child = children[slot]!;
      if (child === ROOT) return slot;
      if (this.parent[child] === node && this.letter[child] === letter) return slot;
    }
  }
}
