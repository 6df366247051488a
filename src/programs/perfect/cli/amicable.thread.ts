import { helpWith } from '../../../terminal/threads/threads.ts';
import { amicableJob } from '../engine/search/amicable.ts';

helpWith(amicableJob);
