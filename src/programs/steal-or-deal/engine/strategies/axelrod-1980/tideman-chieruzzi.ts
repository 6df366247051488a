/** Tideman and Chieruzzi punish ever longer, but offer a fresh start to an opponent who is behind. */
import type { Move } from '../../game.ts';
import type { Behaviour, Terms } from '../strategy.ts';

interface Memory {
  played: number;
  /** Its points less the other's. */
  lead: number;
  /** The round of the latest fresh start, and the other's steals since. */
  freshStart: number;
  steals: number;
  /** The length of the latest run of steals, and how much of it comes after the next move. */
  run: number;
  runLeft: number;
  next: Move;
}

export const tidemanChieruzzi: Behaviour<Memory> = {
  start: { played: 0, lead: 0, freshStart: -Infinity, steals: 0, run: 0, runLeft: 0, next: 'deal' },
  choose: ({ next }) => next,
  remember(before, own, other, terms) {
    const { freshStart, run, runLeft } = before;
    const played = before.played + 1;
    const lead = before.lead + terms.payoffs[own][other] - terms.payoffs[other][own];
    const steals = before.steals + Number(other === 'steal');
    const now: Memory = { played, lead, freshStart, steals, run, runLeft, next: 'deal' };

    const isSecondDealOfFreshStart = played === freshStart;
    if (isSecondDealOfFreshStart) return now;
    if (other === 'deal' && deservesFreshStart(now, terms)) {
      return { ...now, freshStart: played + 1, steals: 0, run: 0, runLeft: 0 };
    }
    if (runLeft > 0) return { ...now, runLeft: runLeft - 1, next: 'steal' };
    return other === 'steal' ? { ...now, run: run + 1, runLeft: run, next: 'steal' } : now;
  },
};

function deservesFreshStart(
  { played, lead, freshStart, steals }: Memory,
  { rounds }: Terms,
): boolean {
  const round = played + 1;
  const isNoCoinToss = Math.abs(steals - played / 2) >= (3 * Math.sqrt(played)) / 2;
  return lead >= 10 && round - freshStart >= 20 && rounds - round >= 10 && isNoCoinToss;
}
