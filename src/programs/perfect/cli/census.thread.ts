import { helpWith } from '../../../terminal/threads/threads.ts';
import { censusJob } from '../engine/search/census.ts';

helpWith(censusJob);
