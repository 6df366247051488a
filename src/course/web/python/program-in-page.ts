import { programRunBy, type Task } from '../../judge/program-run-by.ts';
import { Recording } from '../../judge/recording.ts';
import type { Reply, Run, StudentProgram } from '../../judge/student-program.ts';
import type { Attempt } from './messages.ts';
import { PythonWorker } from './python-worker.ts';

/** Python is about this much slower in a page than in the command. */
const SLOWNESS = 3;
const IDLE_SECONDS = 2;

/**
 * For `markProgram`. A worker cannot wait in `input()`, so each question ends the run, and the
 * program is run again with one more answer and the same chances.
 *
 * When `signal` aborts, Python is killed at once, and calls fail with its reason.
 */
export function programInPage(source: string | Uint8Array, signal: AbortSignal): StudentProgram {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  const worker = new PythonWorker(bytes, IDLE_SECONDS);

  async function runTask<Question extends string>(
    task: Task,
    input: string[] | Reply<Question>,
    megabytes: number,
  ): Promise<Run<Question>> {
    const attempt: Attempt = {
      task: { ...task, seconds: task.seconds * SLOWNESS },
      mode: Array.isArray(input) ? 'feed' : 'talk',
      answers: Array.isArray(input) ? input : [],
      megabytes,
      seed: crypto.getRandomValues(new Uint32Array(1))[0]!,
      startedAt: Date.now(),
    };
    const recording = new Recording<Question>(true);
    for (;;) {
      const ending = await worker.run(attempt, (text) => recording.add(text), signal);
      const asks = ending.kind === 'waiting' && !Array.isArray(input);
      const answer = asks ? recording.answer(input) : undefined;
      if (answer === undefined) return recording.finish(ending);
      attempt.answers.push(answer);
    }
  }

  return programRunBy(bytes, true, runTask);
}
