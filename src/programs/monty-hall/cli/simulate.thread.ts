import { workOnChunks } from '../../../terminal/threads/threads.ts';
import { simulationJob } from '../engine/simulation/simulate.ts';

workOnChunks(simulationJob);
