import { helpWith } from '../../../terminal/threads/threads.ts';
import { firstJob } from '../engine/first.ts';

helpWith(firstJob);
