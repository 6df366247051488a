export { InputError } from '../../../core/errors.ts';
export { autoplay, type AutoplayOptions, type AutoplayResult } from './hint/autoplay.ts';
export { replay, type ReplayResult } from './replay/replay.ts';
export { script, type ScriptResult } from './script/script.ts';
