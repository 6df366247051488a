import { expose } from 'comlink';
import { chunkWorkerFor } from '../../../core/job.ts';
import { firstJob } from '../engine/numbers/first.ts';

expose(chunkWorkerFor(firstJob));
