import { workOnChunks } from '../../../terminal/threads/threads.ts';
import { firstJob } from '../engine/numbers/first.ts';

workOnChunks(firstJob);
