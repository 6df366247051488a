/** The few kinds of memory that the built-in strategies need. A run of moves is written "dds". */
import { letterOf, moveOf, type Move } from '../game.ts';
import type { Behaviour, Intention } from './strategy.ts';

interface Round {
  own: Move;
  other: Move;
}

export function repeating(cycle: string): Behaviour<number> {
  return {
    start: 0,
    choose: (place) => moveOf(cycle[place]!),
    remember: (place) => (place + 1) % cycle.length,
  };
}

export function byLastRound(
  first: Intention,
  answer: (last: Round) => Intention,
): Behaviour<Intention> {
  return {
    start: first,
    choose: (next) => next,
    remember: (_, own, other) => answer({ own, other }),
  };
}

/** Steals when the other's last few moves provoke it. */
export function byRecentMoves(
  count: number,
  provokes: (recent: string) => boolean,
): Behaviour<string> {
  return {
    start: '',
    choose: (recent) => (provokes(recent) ? 'steal' : 'deal'),
    remember: (recent, _, other) => (recent + letterOf(other)).slice(-count),
  };
}

/** Steals for ever once the other has stolen so many times in all. */
export function grudgeAfterSteals(limit: number): Behaviour<number> {
  return {
    start: 0,
    choose: (steals) => (steals === limit ? 'steal' : 'deal'),
    remember: (steals, _, other) => Math.min(steals + Number(other === 'steal'), limit),
  };
}

/** Tit for tat, until the other has stolen so many times in a row. */
export function grudgeAfterStealsInARow(limit: number): Behaviour<number> {
  return {
    start: 0,
    choose: (run) => (run > 0 ? 'steal' : 'deal'),
    remember: (run, _, other) => (run === limit ? run : other === 'steal' ? run + 1 : 0),
  };
}

/** Does what the other has done more often. */
export function byMajority(tie: Move): Behaviour<number> {
  return {
    start: 0,
    choose: (lead) => (lead === 0 ? tie : lead > 0 ? 'deal' : 'steal'),
    remember: (lead, _, other) => lead + (other === 'deal' ? 1 : -1),
  };
}

/** Plays a set opening, and then lets the other's reply to it decide how to go on. */
export function probing(
  opening: string,
  planFor: (reply: string) => Move | 'copy',
): Behaviour<{ reply: string; last: Move }> {
  return {
    start: { reply: '', last: 'deal' },
    choose({ reply, last }) {
      if (reply.length < opening.length) return moveOf(opening[reply.length]!);
      const plan = planFor(reply);
      return plan === 'copy' ? last : plan;
    },
    remember: ({ reply }, _, other) => ({
      reply: (reply + letterOf(other)).slice(0, opening.length),
      last: other,
    }),
    keyOf: ({ reply, last }) => reply + last,
  };
}

/** What is left of a punishment: so many steals, and then so many deals to make peace. */
interface Punishment {
  steals: number;
  deals: number;
}

const NO_PUNISHMENT: Punishment = { steals: 0, deals: 0 };

/**
 * Deals until it is provoked, and then carries out a whole punishment whatever the other does.
 * After each round, `decide` gives the new count of offences and perhaps a punishment, which is
 * ignored if another is still under way.
 */
export function punishing(
  decide: (offences: number, last: Round, isIdle: boolean) => [number, Punishment?],
): Behaviour<Punishment & { offences: number }> {
  return {
    start: { offences: 0, ...NO_PUNISHMENT },
    choose: ({ steals }) => (steals > 0 ? 'steal' : 'deal'),
    remember({ offences, steals, deals }, own, other) {
      if (steals > 0) steals--;
      else if (deals > 0) deals--;
      const isIdle = steals + deals === 0;
      const [count, punishment = NO_PUNISHMENT] = decide(offences, { own, other }, isIdle);
      return { offences: count, ...(isIdle ? punishment : { steals, deals }) };
    },
    keyOf: ({ offences, steals, deals }) => `${offences} ${steals} ${deals}`,
  };
}
