/**
 * A tournament plays the same strategies millions of times, so each is turned into a chart of the
 * stages that it has been in. `playMatch` is the definition; this makes the same draws.
 */
import { happens, type Random } from '../../../../core/random.ts';
import { Noise } from './noise.ts';
import { stealChance, type Strategy } from '../strategies/strategy.ts';
import { ENDINGS, type Tally } from './round-counts.ts';
import type { Terms } from './match-settings.ts';

/** A strategy that counts steals has no end of stages. Past these, they are not kept. */
const MOST_STAGES = 10_000;

interface Stage {
  readonly memory: unknown;
  readonly stealChance: number;
  /** Where each of the four endings of a round leads, once that has been worked out. */
  readonly next: (Stage | undefined)[];
}

export class Chart {
  readonly strategy: Strategy;
  readonly start: Stage;
  readonly #stages = new Map<string, Stage>();

  constructor(strategy: Strategy) {
    this.strategy = strategy;
    this.start = this.#stageFor(strategy.behaviour.start);
  }

  explore(stage: Stage, ending: number): Stage {
    const { own, other } = ENDINGS[ending]!;
    const memory = this.strategy.behaviour.remember(stage.memory, own, other);
    if (this.#stages.size >= MOST_STAGES) return this.#stageFor(memory);
    const key = JSON.stringify(memory);
    const next = this.#stages.get(key) ?? this.#stageFor(memory);
    this.#stages.set(key, next);
    return (stage.next[ending] = next);
  }

  #stageFor(memory: unknown): Stage {
    const next = [undefined, undefined, undefined, undefined];
    return { memory, stealChance: stealChance(this.strategy.behaviour.choose(memory)), next };
  }
}

/** Plays one match, and adds its rounds to the tally. A steal is 1, and a deal is 0. */
export function tallyMatch(
  one: Chart,
  another: Chart,
  terms: Terms,
  random: Random,
  tally: Tally,
): void {
  const noise = new Noise(terms.noise, random);
  const firstLast = one.strategy.stealLast ?? 0;
  const secondLast = another.strategy.stealLast ?? 0;
  let first = one.start;
  let second = another.start;
  for (let left = terms.rounds; left > 0; left--) {
    const own = (left <= firstLast || happens(first.stealChance, random)) === noise.flips() ? 0 : 1;
    const other =
      (left <= secondLast || happens(second.stealChance, random)) === noise.flips() ? 0 : 1;
    tally[2 * own + other]!++;
    first = first.next[2 * own + other] ?? one.explore(first, 2 * own + other);
    second = second.next[2 * other + own] ?? another.explore(second, 2 * other + own);
  }
}
