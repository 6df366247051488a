import { availableParallelism } from 'node:os';
import { Worker, parentPort } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { helperFor, shareOut, type Helper, type Job, type JobMaker } from '../../core/job.ts';
import { Progress } from '../io/progress.ts';

/** This thread only hands out chunks, so it always hears Ctrl-C. */
export async function shareAmongThreads(
  job: Job<unknown, unknown>,
  { label, thread }: { label: string; thread: string },
  options: { threads?: number },
): Promise<void> {
  const cores = availableParallelism();
  const length = Math.min(options.threads ?? cores, cores, job.chunks);
  const script = new URL(`threads/${thread}.thread.cjs`, import.meta.url);
  const workers = Array.from({ length }, () => new Worker(script));
  const helpers = workers.map((worker) => wrap<Helper>(nodeEndpoint(worker)));
  const crash = new Promise((_, reject) => workers.forEach((one) => one.on('error', reject)));
  const progress = new Progress(label);
  try {
    await Promise.race([crash, Promise.all(helpers.map((helper) => helper.open(options)))]);
    await Promise.race([crash, shareOut(job, helpers, (share) => void progress.show(share))]);
  } finally {
    await progress.stop();
    for (const worker of workers) void worker.terminate();
  }
}

/** All that a `.thread.ts` file has to do. */
export function helpWith<Options>(makeJob: JobMaker<Options, unknown>): void {
  expose(helperFor(makeJob), nodeEndpoint(parentPort!));
}
