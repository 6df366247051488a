export { InputError } from '../../../core/errors.ts';
export { script, type ScriptResult } from './script.ts';
