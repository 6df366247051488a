import { MOVES, type Move, type Payoffs } from '../game.ts';

/** How many rounds ended each way: deal-deal, deal-steal, steal-deal and steal-steal. */
export type Tally = [number, number, number, number];

export const ENDINGS = MOVES.flatMap((own) => MOVES.map((other) => ({ own, other })));

export function endingOf(own: Move, other: Move): number {
  return 2 * MOVES.indexOf(own) + MOVES.indexOf(other);
}

/** What the first and the second side got. Counting first keeps fractional payoffs from drifting. */
export function scoresOf(tally: Tally, payoffs: Payoffs): [number, number] {
  let [first, second] = [0, 0];
  for (const [ending, { own, other }] of ENDINGS.entries()) {
    first += tally[ending]! * payoffs[own][other];
    second += tally[ending]! * payoffs[other][own];
  }
  return [tidy(first), tidy(second)];
}

/** Without the last bits, where 0.1 + 0.2 differs from 0.3 and would break a tie. */
export function tidy(score: number): number {
  return Number.isInteger(score) ? score : Number(score.toPrecision(14));
}
