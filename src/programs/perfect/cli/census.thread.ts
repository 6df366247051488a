import { helpWith } from '../../../terminal/threads.ts';
import { censusJob } from '../engine/census.ts';

helpWith(censusJob);
