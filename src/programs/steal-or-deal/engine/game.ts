export const MOVES = ['deal', 'steal'] as const;
export type Move = (typeof MOVES)[number];

export type Outcome = 'won' | 'lost' | 'drawn';

export const JACKPOT = 100;

/** What one side gets, by its own move and then the other's. */
export type Payoffs = Record<Move, Record<Move, number>>;

export const CLASSIC_PAYOFFS = jackpotPayoffs(JACKPOT);

export function jackpotPayoffs(jackpot: number): Payoffs {
  return { deal: { deal: jackpot / 2, steal: 0 }, steal: { deal: jackpot, steal: 0 } };
}

/** Two thieves both leave with nothing, so that is a draw too. */
export function outcome(own: Move, other: Move): Outcome {
  if (own === other) return 'drawn';
  return own === 'steal' ? 'won' : 'lost';
}

export function opposite(move: Move): Move {
  return move === 'deal' ? 'steal' : 'deal';
}

export function letterOf(move: Move): string {
  return move === 'deal' ? 'd' : 's';
}

export function moveOf(letter: string): Move {
  return letter === 'd' ? 'deal' : 'steal';
}
