import { helpWith } from '../../../terminal/threads/threads.ts';
import { amicableJob } from '../engine/amicable.ts';

helpWith(amicableJob);
