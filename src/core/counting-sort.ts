/** Sorts numbered items by small whole-number keys, with no comparison of items. Ties keep their order. */
export class CountingSort {
  /** For each key, first how many items have it and then where the next of those goes. */
  readonly #places: Int32Array;
  readonly #keysMet: Int32Array;
  #unsorted = new Int32Array();

  /** Every key is below `keyCount`. */
  constructor(keyCount: number) {
    this.#places = new Int32Array(keyCount);
    this.#keysMet = new Int32Array(keyCount);
  }

  /** Sorts the items from `start` up to `end`, where the key of an item is `keys[item]`. */
  sort(items: Int32Array, start: number, end: number, keys: Int32Array): void {
    if (isSorted(items, start, end, keys)) return;
    if (this.#unsorted.length < end - start) this.#unsorted = new Int32Array(end - start);
    const places = this.#places;
    const unsorted = this.#unsorted;

    let keyCount = 0;
    for (let at = start; at < end; at++) {
      const key = keys[(unsorted[at - start] = items[at]!)]!;
      if (places[key]!++ === 0) this.#keysMet[keyCount++] = key;
    }
    // Only the keys that were met are visited, so a short run is quick however many keys there are.
    const keysMet = this.#keysMet.subarray(0, keyCount).sort();
    for (let n = 0, place = start; n < keyCount; n++) {
      const itemCount = places[keysMet[n]!]!;
      places[keysMet[n]!] = place;
      place += itemCount;
    }
    for (let n = 0; n < end - start; n++) items[places[keys[unsorted[n]!]!]!++] = unsorted[n]!;
    for (let n = 0; n < keyCount; n++) places[keysMet[n]!] = 0;
  }
}

function isSorted(items: Int32Array, start: number, end: number, keys: Int32Array): boolean {
  for (let at = start + 1; at < end; at++) {
    if (keys[items[at - 1]!]! > keys[items[at]!]!) return false;
  }
  return true;
}
