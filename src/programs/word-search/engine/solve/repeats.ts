import type { Entry } from '../match.ts';

const FREE = 0;

/**
 * The first entry for each word. A `Set` would do the same, but on a dictionary it takes several
 * times the time and memory of this hash table, which holds only the entries' numbers.
 */
export function withoutRepeats(entries: readonly Entry[]): Entry[] {
  const bits = Math.ceil(Math.log2(2 * entries.length + 2));
  const slots = new Int32Array(2 ** bits);
  return entries.filter(({ word }, index) => {
    let slot = hash(word) >>> (32 - bits);
    for (; slots[slot] !== FREE; slot = (slot + 1) & (slots.length - 1)) {
      if (entries[slots[slot]! - 1]!.word === word) return false;
    }
    slots[slot] = index + 1;
    return true;
  });
}

/** Multiplicative hashing, by 2³² over the golden ratio. Its high bits are the well-mixed ones. */
function hash(word: string): number {
  let mixed = 0;
  for (let n = 0; n < word.length; n++) mixed = Math.imul(mixed ^ word.charCodeAt(n), 0x9e3779b1);
  return mixed;
}
