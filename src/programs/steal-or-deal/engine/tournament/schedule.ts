import { InputError } from '../../../../core/errors.ts';
import { formatCount } from '../../../../core/format.ts';
import { seededRandom, type Random } from '../../../../core/random.ts';
import { streamSeed } from '../../../../core/seed.ts';
import type { Strategy } from '../strategies/strategy.ts';
import type { MatchSettings } from './match-settings.ts';

const MOST_ROUNDS = 1e10;
const ROUNDS_IN_A_CHUNK = 500_000;

/** Some of the repetitions of one pair's match. The pair are places in the list of strategies. */
export interface MatchBlock {
  readonly one: number;
  readonly another: number;
  readonly block: number;
  readonly matches: number;
}

/** Every pair, each strategy with itself too, grouped into chunks of about the same length. */
export function scheduleMatches(
  strategies: readonly Strategy[],
  { rounds, noise }: MatchSettings,
  repetitions: number,
): { chunks: MatchBlock[][]; rounds: number } {
  const pairs = strategies.flatMap((first, one) =>
    strategies.slice(one).map((second, after) => {
      // With nothing left to chance, every repetition would be the same.
      const varies = (noise > 0 && noise < 1) || first.usesChance || second.usesChance;
      return { one, another: one + after, matches: varies ? repetitions : 1 };
    }),
  );
  const total = rounds * pairs.reduce((sum, { matches }) => sum + matches, 0);
  if (total > MOST_ROUNDS) {
    throw new InputError(
      `That is ${formatCount(total)} rounds, and the limit is ${formatCount(MOST_ROUNDS)}. ` +
        'Use fewer rounds, repetitions or strategies.',
    );
  }

  const inABlock = Math.ceil(ROUNDS_IN_A_CHUNK / rounds);
  const chunks: MatchBlock[][] = [];
  let room = 0;
  for (const { one, another, matches: all } of pairs) {
    for (let block = 0; block * inABlock < all; block++) {
      const matches = Math.min(inABlock, all - block * inABlock);
      if (matches > room) {
        chunks.push([]);
        room = inABlock;
      }
      chunks.at(-1)!.push({ one, another, block, matches });
      room -= matches;
    }
  }
  return { chunks, rounds: total };
}

export function streamFor(
  seed: number,
  { one, another, block }: Omit<MatchBlock, 'matches'>,
): Random {
  return seededRandom([one, another, block].reduce(streamSeed, seed));
}
