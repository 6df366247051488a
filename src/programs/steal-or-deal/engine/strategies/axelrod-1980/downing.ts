/** Downing treats the other as a machine that answers each of its moves with some chance of a deal. */
import { opposite, type Move } from '../../game.ts';
import type { Behaviour } from '../strategy.ts';

interface Memory {
  deals: number;
  steals: number;
  /** How often the other dealt in the round after each. */
  dealsAfterDeal: number;
  dealsAfterSteal: number;
  last: Move;
  next: Move;
}

export const downing: Behaviour<Memory> = {
  // The other's first move counts as its answer to a deal.
  start: {
    deals: 0,
    steals: 0,
    dealsAfterDeal: 0,
    dealsAfterSteal: 0,
    last: 'deal',
    next: 'steal',
  },
  choose: ({ next }) => next,
  remember(before, own, other, { payoffs }) {
    const deals = before.deals + Number(own === 'deal');
    const steals = before.steals + Number(own === 'steal');
    const dealsAfterDeal =
      before.dealsAfterDeal + Number(other === 'deal' && before.last === 'deal');
    const dealsAfterSteal =
      before.dealsAfterSteal + Number(other === 'deal' && before.last === 'steal');

    const expected = (move: Move, chance: number): number =>
      chance * payoffs[move].deal + (1 - chance) * payoffs[move].steal;
    const gain =
      expected('deal', dealsAfterDeal / (deals + 1)) -
      expected('steal', dealsAfterSteal / Math.max(steals, 2));
    const better = gain === 0 ? opposite(own) : gain > 0 ? 'deal' : 'steal';
    const next = deals + steals < 2 ? 'steal' : better;
    return { deals, steals, dealsAfterDeal, dealsAfterSteal, last: own, next };
  },
};
