import { setImmediate } from 'node:timers/promises';
import type { SingleBar } from 'cli-progress';
import type { Work } from '../core/work.ts';

const QUIET_MILLISECONDS = 1000;

/** Does the work, with a progress bar on a terminal once it has lasted a second. */
export async function withProgress<Result>(label: string, work: Work<Result>): Promise<Result> {
  const started = performance.now();
  let bar: SingleBar | undefined;
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (process.stderr.isTTY && performance.now() - started > QUIET_MILLISECONDS) {
        bar ??= await startBar(label);
        bar.update(step.value);
      }
      // Node hears Ctrl-C only between tasks.
      await setImmediate();
    }
  } finally {
    bar?.stop();
  }
}

async function startBar(label: string): Promise<SingleBar> {
  const { SingleBar, Presets } = await import('cli-progress');
  const format = `${label} {bar} {percentage}%`;
  // With `linewrap` the bar changes no setting of the terminal, so Ctrl-C has none to restore.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.rect);
  bar.start(1, 0);
  return bar;
}
