import type { TournamentResult } from './tournament.ts';

export interface Meeting {
  /** The opponent's place in the list of strategies. */
  other: number;
  got: number;
  gave: number;
  dealRate: number;
  /** How much more it got from this opponent than the entrants did on average. */
  gain: number;
}

/** Where one strategy won and lost its points: its opponents, from its greatest gain to its greatest loss. */
export function recordOf(
  { scores, dealRates }: TournamentResult,
  own: number,
  selfPlay: boolean,
): Meeting[] {
  const counts = (one: number, other: number): boolean => selfPlay || one !== other;
  const meetings = [...scores.keys()]
    .filter((other) => counts(own, other))
    .map((other) => {
      const takings = scores.filter((_, one) => counts(one, other)).map((row) => row[other]!);
      const mean = takings.reduce((sum, score) => sum + score) / takings.length;
      const got = scores[own]![other]!;
      return {
        other,
        got,
        gave: scores[other]![own]!,
        dealRate: dealRates[own]![other]!,
        gain: got - mean,
      };
    });
  return meetings.sort((a, b) => b.gain - a.gain);
}
