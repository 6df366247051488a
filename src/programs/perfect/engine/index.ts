export { InputError } from '../../../core/errors.ts';
export { amicable, type AmicableResult } from './amicable.ts';
export { census, type CensusResult } from './census.ts';
export { classify, type ClassifyOptions, type ClassifyResult } from './classify.ts';
export { compare, type CompareResult } from './compare.ts';
export { first, type FirstOptions, type FirstResult } from './first.ts';
export { findPerfect, type SearchOptions, type SearchResult } from './search.ts';
export type { LimitOptions } from './sweep.ts';
