import { InputError } from '../../../../core/errors.ts';
import { runOnThisThread, type Job } from '../../../../core/job.ts';
import { parseCount } from '../../../../core/parse.ts';
import { parseSeed } from '../../../../core/seed.ts';
import { TransitionCache, countRounds } from './fast-match.ts';
import { scheduleMatches, streamFor, type MatchBlock } from './schedule.ts';
import { playMatch, type Played } from './match.ts';
import { Roster, type RosterOptions } from '../roster.ts';
import { scoresOf, roundOff, type RoundCounts } from './round-counts.ts';
import { parseMatchSettings, type MatchSettingsOptions } from './match-settings.ts';

const REPETITIONS = { min: 1, max: 1e9 };
const MAX_ROUNDS_IN_SMALL_JOB = 3_000_000;

export interface TournamentOptions extends MatchSettingsOptions, RosterOptions {
  /** Ids, as a list or with commas. All of them unless given. */
  strategies?: readonly string[] | string;
  repetitions?: number | string;
  /** Whether a strategy's match with itself counts towards its total. */
  selfPlay?: boolean;
  seed: number | string;
}

export interface TournamentResult {
  seed: number;
  strategies: string[];
  /** `scores[i][j]` is the mean of what i got from j. */
  scores: number[][];
  ranking: { id: string; total: number }[];
}

/** Plays every strategy against every other. */
export function tournament(options: TournamentOptions): TournamentResult {
  return runOnThisThread(tournamentJob(options));
}

export function tournamentJob(
  options: TournamentOptions,
): Job<[MatchBlock, RoundCounts][], TournamentResult> {
  const seed = parseSeed(options.seed);
  const settings = parseMatchSettings(options);
  const repetitions = parseCount(
    options.repetitions ?? 1,
    'The number of repetitions',
    REPETITIONS,
  );
  const strategies = new Roster(options).select(options.strategies);
  if (strategies.length === 0) throw new InputError('Choose at least one strategy.');
  const { chunks, rounds } = scheduleMatches(strategies, settings, repetitions);
  const caches = strategies.map((strategy) => new TransitionCache(strategy));
  const table = strategies.map(() => strategies.map(() => ({ points: 0, matches: 0 })));

  function enter(own: number, other: number, points: number, matches: number): void {
    table[own]![other]!.points += points;
    table[own]![other]!.matches += matches;
  }

  return {
    chunks: chunks.length,
    isSmall: rounds <= MAX_ROUNDS_IN_SMALL_JOB,
    work: (chunk) =>
      chunks[chunk]!.map((block) => {
        const random = streamFor(seed, block);
        const counts: RoundCounts = [0, 0, 0, 0];
        for (let played = 0; played < block.matches; played++) {
          countRounds(caches[block.one]!, caches[block.another]!, settings, random, counts);
        }
        return [block, counts];
      }),
    add(part) {
      for (const [{ one, another, matches }, counts] of part) {
        const [first, second] = scoresOf(counts, settings.payoffs);
        enter(one, another, first, matches);
        enter(another, one, second, matches);
      }
    },
    result() {
      const ids = strategies.map(({ id }) => id);
      const scores = table.map((row) =>
        row.map(({ points, matches }) => roundOff(points / (matches || 1))),
      );
      return { seed, strategies: ids, scores, ranking: rank(ids, scores, options.selfPlay) };
    },
  };
}

function rank(ids: string[], scores: number[][], selfPlay = false): TournamentResult['ranking'] {
  const totals = ids.map((id, own) => {
    const counted = scores[own]!.filter((_, other) => selfPlay || other !== own);
    return { id, total: roundOff(counted.reduce((sum, score) => sum + score, 0)) };
  });
  return totals.sort((a, b) => b.total - a.total);
}

/** The first repetition behind `scores[own][other]`, move by move. */
export function firstMatch(options: TournamentOptions, own: number, other: number): Played {
  const strategies = new Roster(options).select(options.strategies);
  const [one, another] = [Math.min(own, other), Math.max(own, other)];
  const random = streamFor(parseSeed(options.seed), { one, another, block: 0 });
  const { moves, scores } = playMatch(
    strategies[one]!,
    strategies[another]!,
    parseMatchSettings(options),
    random,
  );
  return own === one
    ? { moves, scores }
    : { moves: [moves[1], moves[0]], scores: [scores[1], scores[0]] };
}
