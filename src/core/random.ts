import { mersenne } from 'pure-rand/generator/mersenne';

/** A stream of unbiased draws. */
export interface Random {
  /** A whole number from 0 to `count` − 1, for a count up to 2^30. */
  below(count: number): number;
}

/** Thirty bits stay in integer arithmetic. pure-rand's `uniformInt` leaves it, and is slower. */
const SPAN = 2 ** 30;

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return {
    below(count) {
      // A draw past the last whole multiple of `count` would favour the small results.
      const fair = SPAN - (SPAN % count);
      for (;;) {
        const draw = generator.next() >>> 2;
        if (draw < fair) return draw % count;
      }
    },
  };
}

/** Fisher and Yates's shuffle, of a copy. */
export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  const deck = [...items];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [deck[last], deck[other]] = [deck[other]!, deck[last]!];
  }
  return deck;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)]!;
}
