import type { Entry } from '../match.ts';

const FREE = 0;

/**
 * The first entry for each word. A `Set` would do the same, but on a dictionary it takes several
 * times the time and memory of this hash table, which holds only the entries' numbers.
 */
export function withoutRepeats(entries: readonly Entry[]): readonly Entry[] {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * entries.length + 2)));
  const shift = Math.clz32(slots.length) + 1;
  const isRepeat = new Uint8Array(entries.length);
  entries.forEach(({ word }, index) => {
    let slot = hash(word) >>> shift;
    while (slots[slot] !== FREE && entries[slots[slot]! - 1]!.word !== word) {
      slot = (slot + 1) & (slots.length - 1);
    }
    if (slots[slot] === FREE) slots[slot] = index + 1;
    else isRepeat[index] = 1;
  });
  return isRepeat.includes(1) ? entries.filter((_, index) => !isRepeat[index]) : entries;
}

/** Multiplicative hashing, by 2³² over the golden ratio. Its high bits are the well-mixed ones. */
function hash(word: string): number {
  let mixed = 0;
  for (let n = 0; n < word.length; n++) mixed = Math.imul(mixed ^ word.charCodeAt(n), 0x9e3779b1);
  return mixed;
}
