import { workOnChunks } from '../../../terminal/threads/threads.ts';
import { censusJob } from '../engine/search/census.ts';

workOnChunks(censusJob);
