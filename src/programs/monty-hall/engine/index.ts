export { InputError } from '../../../core/errors.ts';
export { play, type PlayOptions, type PlayResult } from './play.ts';
