export const MOVES = ['deal', 'steal'] as const;
export type Move = (typeof MOVES)[number];

export type Outcome = 'won' | 'lost' | 'drawn';

export const JACKPOT = 100;

/** What one side takes from a game. */
export function take(own: Move, other: Move): number {
  if (other === 'steal') return 0;
  return own === 'steal' ? JACKPOT : JACKPOT / 2;
}

/** Two thieves both leave with nothing, so that is a draw too. */
export function outcome(own: Move, other: Move): Outcome {
  if (own === other) return 'drawn';
  return own === 'steal' ? 'won' : 'lost';
}
