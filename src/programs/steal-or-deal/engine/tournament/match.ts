import { InputError } from '../../../../core/errors.ts';
import { seededRandom, type Random } from '../../../../core/random.ts';
import { parseSeed } from '../../../../core/seed.ts';
import { letterOf, opposite, type Move } from '../game.ts';
import { Noise } from './noise.ts';
import { Roster, type RosterOptions } from '../roster.ts';
import { Player, type Strategy } from '../strategies/strategy.ts';
import { movePairIndex, scoresOf, type RoundCounts } from './round-counts.ts';
import {
  parseMatchSettings,
  type MatchSettings,
  type MatchSettingsOptions,
} from './match-settings.ts';

export interface MatchOptions extends MatchSettingsOptions, RosterOptions {
  /** The ids of two strategies. */
  players: readonly [string, string];
  seed: number;
}

export interface Played {
  /** Each side's moves as they were played, such as "dds". */
  moves: [string, string];
  scores: [number, number];
}

export interface MatchResult extends Played {
  seed: number;
  players: [string, string];
}

/** Plays two strategies against each other. */
export function match(options: MatchOptions): MatchResult {
  if (!Array.isArray(options.players) || options.players.length !== (2 as number)) {
    throw new InputError('A match needs two players.');
  }
  const seed = parseSeed(options.seed);
  const roster = new Roster(options);
  const [one, another] = [roster.find(options.players[0]), roster.find(options.players[1])];
  const played = playMatch(one, another, parseMatchSettings(options), seededRandom(seed));
  return { seed, players: [one.id, another.id], ...played };
}

export function playMatch(
  one: Strategy,
  another: Strategy,
  settings: MatchSettings,
  random: Random,
): Played {
  const noise = new Noise(settings.noise, random);
  const withNoise = (move: Move): Move => (noise.flips() ? opposite(move) : move);
  let [first, second] = [new Player(one, settings.rounds), new Player(another, settings.rounds)];
  const moves: Played['moves'] = ['', ''];
  const counts: RoundCounts = [0, 0, 0, 0];

  while (first.roundsLeft > 0) {
    const own = withNoise(first.choose(random));
    const other = withNoise(second.choose(random));
    [first, second] = [first.after(own, other), second.after(other, own)];
    moves[0] += letterOf(own);
    moves[1] += letterOf(other);
    counts[movePairIndex(own, other)]!++;
  }
  return { moves, scores: scoresOf(counts, settings.payoffs) };
}
