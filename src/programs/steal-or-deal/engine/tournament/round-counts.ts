import { MOVES, type Move, type Payoffs } from '../game.ts';

/** How many rounds ended each way: deal-deal, deal-steal, steal-deal and steal-steal. */
export type RoundCounts = [number, number, number, number];

export const MOVE_PAIRS = MOVES.flatMap((own) => MOVES.map((other) => ({ own, other })));

export function movePairIndex(own: Move, other: Move): number {
  return 2 * MOVES.indexOf(own) + MOVES.indexOf(other);
}

/** What the first and the second side got. Counting first keeps fractional payoffs from drifting. */
export function scoresOf(counts: RoundCounts, payoffs: Payoffs): [number, number] {
  let [first, second] = [0, 0];
  for (const [movePair, { own, other }] of MOVE_PAIRS.entries()) {
    first += counts[movePair]! * payoffs[own][other];
    second += counts[movePair]! * payoffs[other][own];
  }
  return [roundOff(first), roundOff(second)];
}

/** Rounds off the last bits, where 0.1 + 0.2 differs from 0.3 and would break a tie. */
export function roundOff(score: number): number {
  return Number.isInteger(score) ? score : Number(score.toPrecision(14));
}
