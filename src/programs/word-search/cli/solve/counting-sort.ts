/** Sorts by small whole-number keys, without comparing items. Items with one key keep their order. */
export class CountingSort {
  /** For each key, first how many items have it and then where the next of those goes. */
  readonly #places: Int32Array;

  /** Every key is below `keyCount`. */
  constructor(keyCount: number) {
    this.#places = new Int32Array(keyCount);
  }

  /** Fills `order` with the indexes of `keys`, the smallest key's first. */
  sort(keys: Int32Array, order: Int32Array): void {
    // Only the keys that were met are visited, so a few items are quick however many keys there are.
    const met = Int32Array.from(this.#count(keys)).sort();
    this.#findPlaces(met);
    this.#place(keys, order);
    for (const key of met) this.#places[key] = 0;
  }

  #count(keys: Int32Array): number[] {
    const met: number[] = [];
    const counts = this.#places;
    for (let n = 0; n < keys.length; n++) if (counts[keys[n]!]!++ === 0) met.push(keys[n]!);
    return met;
  }

  #findPlaces(met: Int32Array): void {
    for (let n = 0, place = 0; n < met.length; n++) {
      const count = this.#places[met[n]!]!;
      this.#places[met[n]!] = place;
      place += count;
    }
  }

  #place(keys: Int32Array, order: Int32Array): void {
    const places = this.#places;
    for (let n = 0; n < keys.length; n++) order[places[keys[n]!]!++] = n;
  }
}
