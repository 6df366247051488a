import { InputError } from '../../../core/errors.ts';
import { parseChoice } from '../../../core/parse.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseSeed } from '../../../core/seed.ts';
import { MOVES, type Move } from './game.ts';
import { GAME_LIMIT, NEW_SESSION, playGame, type Game, type Sides } from './session.ts';
import { findStrategy } from './strategies.ts';

export interface PlayOptions {
  /** The id of the computer's strategy. */
  opponent: string;
  /** The player's move in each game. */
  moves: readonly Move[];
  seed: number;
}

export interface PlayResult {
  seed: number;
  opponent: string;
  games: readonly Game[];
  totals: Sides<number>;
}

/** The classic game, with the player's moves chosen beforehand. */
export function play(options: PlayOptions): PlayResult {
  if (options.moves.length > GAME_LIMIT) {
    throw new InputError(`Play ends after ${GAME_LIMIT} games, so give no more moves than that.`);
  }
  const seed = parseSeed(options.seed);
  const opponent = findStrategy(options.opponent);
  const random = seededRandom(seed);
  let session = NEW_SESSION;
  for (const move of options.moves) {
    const player = parseChoice(move, 'A move', MOVES);
    session = playGame(session, { player, computer: opponent.choose(random) });
  }
  return { seed, opponent: opponent.id, games: session.games, totals: session.totals };
}
