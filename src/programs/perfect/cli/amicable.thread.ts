import { workOnChunks } from '../../../terminal/threads/threads.ts';
import { amicableJob } from '../engine/search/amicable.ts';

workOnChunks(amicableJob);
