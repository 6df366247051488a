import type { Alphabet, Ring } from '../alphabet.ts';
import { roughCost } from '../language/text-cost.ts';
import type { Language } from '../language/model-format.ts';

/** Frequency analysis: how well each offset would turn some characters into likely ones. */
export class Tally {
  readonly alphabet: Alphabet;
  readonly #costs: Map<Ring, number[]>;

  constructor(alphabet: Alphabet, languages: readonly Language[]) {
    this.alphabet = alphabet;
    this.#costs = new Map(
      alphabet.rings.map((ring) => [ring, ring.map((one) => roughCost(one, languages))]),
    );
  }

  /** For each offset, how much decrypting by it changes the characters' rough cost. */
  costs(characters: Iterable<string>): number[] {
    const totals = this.alphabet.rings[0]!.map(() => 0);
    for (const character of characters) {
      const seat = this.alphabet.seats.get(character);
      if (!seat) continue;
      const costs = this.#costs.get(seat.ring)!;
      const unshifted = costs[seat.place]!;
      for (let offset = 0, place = seat.place; offset < totals.length; offset++) {
        totals[offset]! += costs[place]! - unshifted;
        place = (place === 0 ? costs.length : place) - 1;
      }
    }
    return totals;
  }
}

export function cheapestFirst(costs: number[]): number[] {
  return [...costs.keys()].sort((a, b) => costs[a]! - costs[b]!);
}
