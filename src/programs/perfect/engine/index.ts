export { InputError } from '../../../core/errors.ts';
export { amicable, type AmicableResult } from './search/amicable.ts';
export { census, type CensusResult } from './search/census.ts';
export { classify, type ClassifyOptions, type ClassifyResult } from './numbers/classify.ts';
export { compare, type CompareResult } from './search/compare.ts';
export { first, type FirstOptions, type FirstResult } from './numbers/first.ts';
export { findPerfect, type SearchOptions, type SearchResult } from './search/search.ts';
export type { LimitOptions } from './search/range-job.ts';
