import { levelOf, type Game } from '../game.ts';
import type { ModeName } from '../modes.ts';
import { RecordedGame, type Recording } from './recorded-game.ts';
import { parseReplay } from './replay-file.ts';

export interface ReplayResult {
  mode: ModeName;
  seed: number;
  score: number;
  jewels: number;
  level: number;
  ticks: number;
  over: boolean;
  /** Whether the game used the hint. */
  hinted: boolean;
}

/** Plays the text of a saved game again. The score comes from its moves: the file holds none. */
export function replay(text: string): ReplayResult {
  return resultOf(finalGame(parseReplay(text)));
}

export function finalGame(recording: Recording): Game {
  return RecordedGame.resume(recording).game;
}

/** The same game, to be watched a step at a time. */
export function watchable({ setup, moves, length }: Recording): RecordedGame {
  return new RecordedGame(setup, { next: (_, made) => moves[made], length });
}

export function resultOf(game: Game): ReplayResult {
  const { setup, score, jewels, ticks, ending, hinted } = game;
  const { mode, seed } = setup;
  return { mode, seed, score, jewels, level: levelOf(game), ticks, over: ending !== null, hinted };
}
