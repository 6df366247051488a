export { InputError } from '../../../core/errors.ts';
export { autoplay, type AutoplayOptions, type AutoplayResult } from './autoplay.ts';
export { replay, type ReplayResult } from './replay.ts';
export { script, type ScriptResult } from './script.ts';
