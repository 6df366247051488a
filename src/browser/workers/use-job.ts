import { wrap } from 'comlink';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  runOnThisThread,
  runOnWorkers,
  type ChunkWorker,
  type Job,
  type JobMaker,
} from '../../core/job.ts';
import { attempt } from '../attempt.ts';

const SHOW_EVERY_MILLISECONDS = 100;
/** A slider that is still moving should not start a set of workers at every step. */
const SETTLE_MILLISECONDS = 120;

interface Status<Result> {
  /** The whole result, once there is one. */
  result?: Result;
  /** The result so far. It stays when the job is stopped. */
  partial?: Result;
  /** The share done, while the job runs. */
  progress?: number;
  problem?: string;
}

export interface Running<Result> extends Status<Result> {
  stop: (reason?: string) => void;
}

/**
 * Follows the options with a job: at once if it is small, and otherwise in a worker on each core.
 * It starts again whenever it is given another object of options.
 */
export function useJob<Options, Result>(
  Script: new () => Worker,
  makeJob: JobMaker<Options, Result>,
  options: Options | undefined,
): Running<Result> {
  const [, redraw] = useState({});
  const run = useMemo((): {
    status: Status<Result>;
    job?: Job<unknown, Result>;
    end?: () => void;
  } => {
    const { value: job, problem } = attempt(() => options && makeJob(options));
    if (!job) return { status: { problem } };
    if (!job.isSmall) return { status: { progress: 0 }, job };
    const result = runOnThisThread(job);
    return { status: { result, partial: result } };
  }, [options]);

  useLayoutEffect(() => {
    if (!run.job) return undefined;
    run.end = startWorkers(Script, run.job, options, (status) => {
      run.status = status;
      redraw({});
    });
    return run.end;
  }, [run]);

  return {
    ...run.status,
    stop(problem) {
      run.end?.();
      run.status = { partial: run.status.partial, problem };
      redraw({});
    },
  };
}

/** Gives the function that ends them. */
function startWorkers<Result>(
  Script: new () => Worker,
  job: Job<unknown, Result>,
  options: unknown,
  show: (status: Status<Result>) => void,
): () => void {
  const workers: Worker[] = [];
  let progress = Number.EPSILON;

  async function work(): Promise<Status<Result>> {
    const count = Math.min(navigator.hardwareConcurrency, job.chunks);
    while (workers.length < count) workers.push(new Script());
    const helpers = workers.map((worker) => wrap<ChunkWorker>(worker));
    await Promise.all(helpers.map((helper) => helper.open(options)));
    await runOnWorkers(job, helpers, (share) => (progress = Math.max(progress, share)));
    const result = job.result();
    return { result, partial: result };
  }

  const ticker = setInterval(
    () => show({ progress, partial: job.result() }),
    SHOW_EVERY_MILLISECONDS,
  );
  const timer = setTimeout(() => {
    void work()
      .catch((error: unknown) => ({ problem: (error as Error).message }))
      .then(show)
      .finally(end);
  }, SETTLE_MILLISECONDS);

  function end(): void {
    clearTimeout(timer);
    clearInterval(ticker);
    for (const worker of workers) worker.terminate();
  }
  return end;
}
