export { InputError } from '../../../core/errors.ts';
export { odds, type OddsResult } from './odds.ts';
export { play, type PlayOptions, type PlayResult } from './simulation/play.ts';
export type { RulesOptions as OddsOptions } from './rules.ts';
export { simulate, type SimulateOptions, type SimulateResult } from './simulation/simulate.ts';
