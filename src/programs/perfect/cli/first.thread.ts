import { helpWith } from '../../../terminal/threads/threads.ts';
import { firstJob } from '../engine/numbers/first.ts';

helpWith(firstJob);
