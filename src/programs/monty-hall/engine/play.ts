import { parseChoice } from '../../../core/parse.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseSeed } from '../../../core/seed.ts';
import { CHOICES, playGame, type Choice } from './game.ts';

const GAMES = 100_000;

export interface PlayOptions {
  choice: Choice;
  seed: number;
}

export interface PlayResult {
  seed: number;
  choice: Choice;
  games: number;
  wins: number;
  /** The share of games won, from 0 to 1. */
  rate: number;
}

/** Plays 100,000 games, making the same choice in each. */
export function play(options: PlayOptions): PlayResult {
  const choice = parseChoice(options.choice, 'The choice', CHOICES);
  const seed = parseSeed(options.seed);
  const random = seededRandom(seed);
  let wins = 0;
  for (let played = 0; played < GAMES; played++) {
    if (playGame(choice, random)) wins++;
  }
  return { seed, choice, games: GAMES, wins, rate: wins / GAMES };
}
