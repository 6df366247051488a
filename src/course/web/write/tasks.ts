/** The two things that Python does for a pupil: run their code, and check it. */
import { Task } from '../../../browser/workers/task.ts';
import type { Ending } from '../../judge/student-program.ts';
import { markProgram, type Marks } from '../../marks.ts';
import type { SetAssignment } from '../../settings.ts';
import { loadPython, programInPage, runInPage, type TraceStep } from '../python/index.ts';

/** Output past this is dropped from the top, so that a flood does not slow the page. */
const LONGEST_OUTPUT = 200_000;

/** A page cannot pause Python for an answer, so each answer starts the run again with the same seed. */
export interface RunRequest {
  source: string;
  answers: string[];
  seed: number;
  traces: boolean;
  /** What the console held before the last answer. It stays until the new run has caught up. */
  shownBefore: string;
}

export interface RunResult {
  output: string;
  ending?: Ending;
  trace?: TraceStep[];
  isCut?: boolean;
}

export function runTask(): Task<RunRequest, RunResult> {
  return new Task<RunRequest, RunResult>(async (request, { signal, report }) => {
    let output = '';
    function onOutput(text: string): void {
      output = (output + text).slice(-LONGEST_OUTPUT);
      if (output.length >= request.shownBefore.length) report(0, { output });
    }
    await loadPython();
    signal.throwIfAborted();
    const { source, answers, seed, traces } = request;
    const result = await runInPage({ source, answers, seed, traces, onOutput, signal });
    return { ...result, output };
  });
}

export interface CheckRequest {
  source: string;
  set: SetAssignment;
}

export function checkTask(): Task<CheckRequest, Partial<Marks>> {
  return new Task<CheckRequest, Partial<Marks>>(async ({ source, set }, { signal, report }) => {
    await loadPython();
    signal.throwIfAborted();
    return markProgram(set, programInPage(source, signal), (parts) =>
      report(parts.length / set.parts.length, { parts }),
    );
  });
}
