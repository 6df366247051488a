import { proxy, wrap, type Remote } from 'comlink';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReportProgress } from './report-progress.ts';

interface WorkerJobs<Api> {
  /** The share done, while a job runs. */
  progress?: number;
  /** Why the last job failed or was stopped. */
  problem?: string;
  /** Starts a job in place of any that is running. `onDone` is called only if it succeeds. */
  run: <Result>(
    job: (api: Remote<Api>, report: ReportProgress) => Promise<Result>,
    onDone: (result: Result) => void,
  ) => void;
  /** Ends any job, and shows this as the problem. */
  stop: (reason?: string) => void;
}

/** Runs jobs in a worker. A job is stopped by ending its worker, so it need not listen for that. */
export function useWorker<Api>(Script: new () => Worker): WorkerJobs<Api> {
  const [status, setStatus] = useState<{ progress?: number; problem?: string }>({});
  const [current] = useState<{ worker?: Worker; api?: Remote<Api>; job?: object }>({});

  function terminate(): void {
    current.worker?.terminate();
    current.worker = current.api = current.job = undefined;
  }
  useLayoutEffect(() => terminate, []);

  return {
    ...status,
    stop(problem) {
      if (current.job) terminate();
      setStatus({ problem });
    },
    run(job, onDone) {
      if (current.job) terminate();
      current.worker ??= new Script();
      current.api ??= wrap<Api>(current.worker);
      const mine = (current.job = {});
      const finish = (problem?: string): boolean => {
        if (current.job !== mine) return false;
        current.job = undefined;
        setStatus({ problem });
        return true;
      };
      setStatus({ progress: 0 });
      const report = proxy((progress: number) => {
        if (current.job === mine) setStatus({ progress });
      });
      job(current.api, report).then(
        (result) => {
          if (finish()) onDone(result);
        },
        (error: unknown) => finish((error as Error).message),
      );
    },
  };
}

/** A bar and a way to stop, for a job that has lasted long enough to have made progress. */
export function JobProgress(props: {
  label: string;
  job: Omit<WorkerJobs<never>, 'run'>;
}): JSX.Element | null {
  const { progress, stop } = props.job;
  if (!progress) return null;
  return (
    <div class="row">
      {props.label}
      <progress aria-label={props.label} value={progress} />
      <StopButton onClick={() => stop('Stopped.')} />
    </div>
  );
}

/** It goes when its job ends. If it has the focus then, it hands that to the panel around its row. */
function StopButton({ onClick }: { onClick: () => void }): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current!;
    const panel = button.parentElement!.parentElement!;
    return () => {
      if (document.activeElement !== button) return;
      panel.tabIndex = -1;
      panel.focus({ preventScroll: true });
    };
  }, []);
  return (
    <button ref={ref} onClick={onClick}>
      Stop
    </button>
  );
}
