import { expose } from 'comlink';
import { chunkWorkerFor } from '../../../core/job.ts';
import { traceJob } from '../engine/simulation/trace.ts';

expose(chunkWorkerFor(traceJob));
