import { parseChoice } from '../../../core/parse.ts';
import { pick, type Random } from '../../../core/random.ts';
import { MOVES, type Move } from './game.ts';

export interface Strategy {
  readonly id: string;
  readonly name: string;
  readonly usesChance: boolean;
  choose(random: Random): Move;
}

export const STRATEGIES: readonly Strategy[] = [
  { id: 'always-steal', name: 'Always steal', usesChance: false, choose: () => 'steal' },
  { id: 'always-deal', name: 'Always deal', usesChance: false, choose: () => 'deal' },
  { id: 'random', name: 'Random', usesChance: true, choose: (random) => pick(MOVES, random) },
];

export function findStrategy(text: string): Strategy {
  const ids = STRATEGIES.map(({ id }) => id);
  return STRATEGIES[ids.indexOf(parseChoice(text, 'The opponent', ids))]!;
}
