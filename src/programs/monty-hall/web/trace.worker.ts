import { expose } from 'comlink';
import { helperFor } from '../../../core/job.ts';
import { traceJob } from '../engine/simulation/trace.ts';

expose(helperFor(traceJob));
