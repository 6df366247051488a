import { helpWith } from '../../../terminal/threads.ts';
import { simulationJob } from '../engine/simulate.ts';

helpWith(simulationJob);
