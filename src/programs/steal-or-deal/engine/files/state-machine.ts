/** A strategy of one's own: states, and arrows between them. It is data, so no user's code runs. */
import type { Intention, Strategy } from '../strategies/strategy.ts';

const MAX_STATES_DESCRIBED = 6;

export interface State {
  readonly name: string;
  readonly move: Intention;
  /** The place in the list of the state that follows the other's deal. */
  readonly onDeal: number;
  readonly onSteal: number;
}

export interface StateMachine {
  readonly name: string;
  readonly start: number;
  readonly states: readonly State[];
  readonly stealLast: number;
}

export function strategyFrom(design: StateMachine, id: string): Strategy {
  const { name, start, states, stealLast } = design;
  return {
    id,
    name,
    rule: ruleOf(design),
    source: 'A strategy file',
    stealLast,
    usesChance: usesChance(design),
    behaviour: {
      start,
      choose: (place: number) => states[place]!.move,
      remember: (place: number, _, other) =>
        states[place]![other === 'deal' ? 'onDeal' : 'onSteal'],
    },
  };
}

export function usesChance({ states }: StateMachine): boolean {
  return states.some(({ move }) => typeof move === 'number');
}

/** "deals", or "steals 30% of the time". */
export function describeMove(move: Intention): string {
  return typeof move === 'number'
    ? `steals ${Number((100 * move).toPrecision(3))}% of the time`
    : `${move}s`;
}

function ruleOf({ start, states, stealLast }: StateMachine): string {
  const nameOf = (place: number): string => states[place]!.name;
  const sentences = states.slice(0, MAX_STATES_DESCRIBED).map(({ name, move, onDeal, onSteal }) => {
    const then =
      onDeal === onSteal
        ? `goes to ${nameOf(onDeal)}`
        : `goes to ${nameOf(onDeal)} if the other deals and to ${nameOf(onSteal)} if not`;
    return `In ${name} it ${describeMove(move)}, then ${then}.`;
  });
  if (states.length > sentences.length) sentences.push(`It has ${states.length} states in all.`);
  if (stealLast > 0)
    sentences.push(`It steals in the last ${stealLast > 1 ? `${stealLast} rounds` : 'round'}.`);
  return [`Starts in ${nameOf(start)}.`, ...sentences].join(' ');
}
