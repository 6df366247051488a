/** The tasks and limits of a `StudentProgram`, which are the same in the command and the page. */
import type { Reply, Run, RunOptions, StudentProgram } from './student-program.ts';

/** Once a program has looped for ever, waiting as long again in every run would tell us nothing. */
const SHARE_OF_TIME_AFTER_A_LOOP = 0.3;

/** What runner.py is to do. It reads this as Python, so there is no true, false or null. */
export interface Task {
  action: 'run' | 'call' | 'inspect';
  seconds: number;
  countsRemainders?: 0 | 1;
  call?: string;
  argumentLists?: string[][];
}

export type RunTask = <Question extends string>(
  task: Task,
  input: string[] | Reply<Question>,
  megabytes: number,
) => Promise<Run<Question>>;

export function programRunBy(
  bytes: Uint8Array,
  isPython: boolean,
  runTask: RunTask,
): StudentProgram {
  let shareOfTime = 1;

  async function run<Question extends string>(
    task: Omit<Task, 'seconds'>,
    input: string[] | Reply<Question>,
    { seconds = 1, megabytes = 1 }: RunOptions = {},
  ): Promise<Run<Question>> {
    const result = await runTask({ ...task, seconds: seconds * shareOfTime }, input, megabytes);
    if (result.ending.kind === 'endless') shareOfTime = SHARE_OF_TIME_AFTER_A_LOOP;
    return result;
  }

  return {
    source: new TextDecoder().decode(bytes),
    isPython,
    talk: (reply, options) =>
      run({ action: 'run', countsRemainders: options?.countsRemainders ? 1 : 0 }, reply, options),
    feed: (lines) => run({ action: 'run' }, lines),
    call: (call, argumentLists) => run({ action: 'call', call, argumentLists }, [], { seconds: 2 }),
    inspect: () => run({ action: 'inspect' }, [], { seconds: 20, megabytes: 10 }),
  };
}
