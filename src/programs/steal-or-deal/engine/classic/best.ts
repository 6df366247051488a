import { CLASSIC_PAYOFFS, MOVES, letterOf, type Move } from '../game.ts';
import { Roster, type RosterOptions } from '../roster.ts';
import { GAME_LIMIT, STEALS_TO_WIPE } from './session.ts';
import { Player, memoryKey, type Strategy } from '../strategies/strategy.ts';

export interface BestOptions extends RosterOptions {
  opponent: string;
}

interface Plan {
  /** Against a strategy that uses chance, the expected value. */
  total: number;
  /** Such as "ssd". */
  moves: string;
}

export interface BestResult extends Plan {
  opponent: string;
}

/** The states that the opponent may be in, and how likely each is. */
type OpponentStates = { player: Player; chance: number }[];

/** The most that a player can win in the classic game, and the moves that win it. */
export function best(options: BestOptions): BestResult {
  const opponent = new Roster(options).find(options.opponent);
  return { opponent: opponent.id, ...bestPlan(opponent) };
}

/** Tries all 1,024 runs of ten moves. Of equal ones, it keeps the one that deals soonest. */
export function bestPlan(opponent: Strategy): Plan {
  function extend(plan: Plan, stealsInARow: number, states: OpponentStates): Plan {
    if (plan.moves.length === GAME_LIMIT) return { ...plan, total: Number(plan.total.toFixed(9)) };
    const [dealing, stealing] = MOVES.map((move) => {
      const run = move === 'steal' ? stealsInARow + 1 : 0;
      const { winnings, after } = playAgainst(states, move);
      const total = run === STEALS_TO_WIPE ? 0 : plan.total + winnings;
      return extend({ total, moves: plan.moves + letterOf(move) }, run % STEALS_TO_WIPE, after);
    });
    return stealing!.total > dealing!.total ? stealing! : dealing!;
  }
  return extend({ total: 0, moves: '' }, 0, [
    { player: new Player(opponent, GAME_LIMIT), chance: 1 },
  ]);
}

function playAgainst(
  states: OpponentStates,
  move: Move,
): { winnings: number; after: OpponentStates } {
  const after = new Map<unknown, OpponentStates[number]>();
  let winnings = 0;
  for (const { player, chance } of states) {
    for (const reply of MOVES) {
      const likelihood = chance * (reply === 'steal' ? player.stealChance : 1 - player.stealChance);
      if (likelihood === 0) continue;
      winnings += likelihood * CLASSIC_PAYOFFS[move][reply];
      const next = player.after(reply, move);
      const key = memoryKey(next.strategy.behaviour, next.memory) ?? next;
      after.set(key, { player: next, chance: likelihood + (after.get(key)?.chance ?? 0) });
    }
  }
  return { winnings, after: [...after.values()] };
}
