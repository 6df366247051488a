import { helpWith } from '../../../terminal/threads.ts';
import { firstJob } from '../engine/first.ts';

helpWith(firstJob);
