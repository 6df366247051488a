import { expose } from 'comlink';
import { helperFor } from '../../../core/job.ts';
import { firstJob } from '../engine/numbers/first.ts';

expose(helperFor(firstJob));
