export { InputError } from '../../../core/errors.ts';
export { best, type BestOptions, type BestResult } from './classic/best.ts';
export { evolve, type EvolveOptions, type EvolveResult } from './evolution/evolve.ts';
export { match, type MatchOptions, type MatchResult } from './tournament/match.ts';
export { play, type PlayOptions, type PlayResult } from './classic/play.ts';
export { strategies, type RosterOptions, type StrategiesResult } from './roster.ts';
export type { StrategyFile } from './files/strategy-file.ts';
export {
  tournament,
  type TournamentOptions,
  type TournamentResult,
} from './tournament/tournament.ts';
