import { helpWith } from '../../../terminal/threads/threads.ts';
import { censusJob } from '../engine/census.ts';

helpWith(censusJob);
