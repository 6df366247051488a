/** Repeats the Moran process, to see how often each kind takes over the whole population. */
import { ImpossibleError } from '../../../../core/errors.ts';
import { formatCount } from '../../../../core/format.ts';
import type { Random } from '../../../../core/random.ts';
import { partOfWork, type Work } from '../../../../core/work.ts';
import { moran, sum, type EvolutionRules } from './populations.ts';

/** With no selection, a run takes about as many generations as there are players. */
const PATIENCE = { generationsForAPlayer: 100, leastBirths: 5e7 };

export function* countFixations(
  rules: EvolutionRules,
  start: number[],
  runs: number,
  random: Random,
): Work<number[]> {
  const fixations = start.map(() => 0);
  for (let run = 0; run < runs; run++) {
    fixations[yield* partOfWork(lastKindLeft(rules, start, random), run, runs)]!++;
  }
  return fixations;
}

function* lastKindLeft(rules: EvolutionRules, start: number[], random: Random): Work<number> {
  const size = sum(start);
  const most = Math.ceil(
    Math.max(PATIENCE.generationsForAPlayer * size, PATIENCE.leastBirths / size),
  );
  let living = start.flatMap((count, kind) => (count > 0 ? { kind, count } : []));
  // The process starts again whenever a kind dies out, since it is quicker with fewer.
  for (let generations = 0; living.length > 1;) {
    const scores = living.map((own) => living.map((other) => rules.scores[own.kind]![other.kind]!));
    const history = moran(
      { ...rules, scores },
      living.map(({ count }) => count),
      random,
    );
    let shares = history.next().value;
    while (!shares.includes(0)) {
      if (++generations > most) throw neverEnds(most);
      shares = history.next().value;
      yield 0;
    }
    living = living
      .map(({ kind }, place) => ({ kind, count: Math.round(shares[place]! * size) }))
      .filter(({ count }) => count > 0);
  }
  return living[0]!.kind;
}

function neverEnds(generations: number): ImpossibleError {
  return new ImpossibleError(
    `After ${formatCount(generations)} generations, several kinds still live side by side. ` +
      'Use a smaller population, in which chance ends that sooner.',
  );
}
