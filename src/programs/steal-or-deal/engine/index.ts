export { InputError } from '../../../core/errors.ts';
export { best, type BestOptions, type BestResult } from './best.ts';
export { evolve, type EvolveOptions, type EvolveResult } from './evolve.ts';
export { match, type MatchOptions, type MatchResult } from './match.ts';
export { play, type PlayOptions, type PlayResult } from './play.ts';
export { strategies, type RosterOptions, type StrategiesResult } from './roster.ts';
export type { StrategyFile } from './strategy-file.ts';
export { tournament, type TournamentOptions, type TournamentResult } from './tournament.ts';
