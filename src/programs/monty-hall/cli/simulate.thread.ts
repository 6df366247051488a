import { helpWith } from '../../../terminal/threads/threads.ts';
import { simulationJob } from '../engine/simulation/simulate.ts';

helpWith(simulationJob);
