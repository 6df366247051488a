import { formatClock, formatCount } from '../../../core/format.ts';
import { hasArcadeTiming, levelOf, timeLeft, type Game } from '../engine/game.ts';

/** The names and values that stand beside the field. */
export function figuresOf(game: Game): [string, string][] {
  const left = timeLeft(game);
  const figures: [string, string][] = [['Score', formatCount(game.score)]];
  if (left !== undefined) figures.push(['Time', formatClock(Math.ceil(left / 1000))]);
  else if (hasArcadeTiming(game)) figures.push(['Level', String(levelOf(game))]);
  return [...figures, ['Jewels', formatCount(game.jewels)]];
}

/** A chain is announced from the moment that its second match is marked. */
export function chainMessage({ chain, field }: Game): string {
  const step = field.marks ? chain + 1 : chain;
  return step > 1 ? `Chain ×${step}` : '';
}
