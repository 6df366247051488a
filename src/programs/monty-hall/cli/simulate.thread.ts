import { helpWith } from '../../../terminal/threads/threads.ts';
import { simulationJob } from '../engine/simulate.ts';

helpWith(simulationJob);
