import { helpWith } from '../../../terminal/threads.ts';
import { amicableJob } from '../engine/amicable.ts';

helpWith(amicableJob);
