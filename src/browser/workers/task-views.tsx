import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Notice } from '../controls/notice.tsx';
import type { Status, Task } from './task.ts';

/** A task's bar and Stop while it runs, and afterwards why it has no result. */
export function TaskProgress<Input extends object, Result>(props: {
  label: string;
  task: Task<Input, Result>;
  status: Status<Input, Result> | undefined;
}): JSX.Element | null {
  const { label, task, status } = props;
  if (status?.problem) return <Notice>{status.problem}</Notice>;
  if (status?.isStopped) {
    return (
      <div class="row">
        <p role="alert">Stopped.</p>
        <button onClick={() => task.start(status.input)}>Start again</button>
      </div>
    );
  }
  if (!status?.isRunning || !status.isSlow) return null;
  return <Running label={label} progress={status.progress} onStop={() => task.stop()} />;
}

/** It goes when the work ends. If it has the focus then, it hands that to the panel around it. */
function Running(props: { label: string; progress?: number; onStop: () => void }): JSX.Element {
  const { label, progress, onStop } = props;
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const own = row.current!;
    const panel = own.parentElement!;
    return () => {
      if (!own.contains(document.activeElement)) return;
      panel.tabIndex = -1;
      panel.focus({ preventScroll: true });
    };
  }, []);
  return (
    <div class="row" ref={row}>
      {label}
      <progress aria-label={label} {...(progress && { value: progress })} />
      <button onClick={onStop}>Stop</button>
    </div>
  );
}

/** Draws a task's result. While a new one is on its way, the old one only holds its place. */
export function TaskResult<Result>(props: {
  status: Status<object, Result>;
  children: (result: NonNullable<Result>) => ComponentChildren;
}): JSX.Element | null {
  const { result, isRunning } = props.status;
  const drawn = useRef<ComponentChildren>(null);
  if (!isRunning) drawn.current = result ? props.children(result) : null;
  if (!isRunning && !result) return null;
  return (
    <div class="stack task-result" aria-busy={isRunning} inert={isRunning}>
      {drawn.current}
    </div>
  );
}
