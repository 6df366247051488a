import { WorkerCaller } from '../../../browser/workers/in-worker.ts';
import type { Engine } from './engine.worker.ts';
import EngineWorker from './engine.worker.ts?worker&inline';

export const engine = new WorkerCaller<Engine>(EngineWorker);
