export { InputError } from '../../../core/errors.ts';
export { findPerfect, type SearchOptions, type SearchResult } from './search.ts';
