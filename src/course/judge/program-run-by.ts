/** The tasks and limits of a `StudentProgram`, which are the same in the command and the page. */
import { LINE_END } from '../../core/text.ts';
import type { Reply, Run, RunOptions, StudentProgram } from './student-program.ts';

/**
 * Once a program has looped for ever, waiting as long again would tell us nothing. It then gets a few
 * times what its slowest sound run took or, where that is not known, a share of the usual time.
 */
const AFTER_A_LOOP = { timesSlowest: 4, leastShare: 0.05, usualShare: 0.3 };

/** What runner.py is to do. */
export interface Task {
  action: 'run' | 'call' | 'inspect';
  seconds: number;
  countsRemainders?: boolean;
  call?: string;
  argumentLists?: string[][];
}

/** How the command or the page makes one run. A list of lines is all of the program's input. */
export type RunTask = <Question extends string>(
  task: Task,
  input: string[] | Reply<Question>,
  options: { megabytes: number; likelyAnswers: string[] },
) => Promise<Run<Question>>;

export type Code = Pick<StudentProgram, 'sources' | 'main' | 'isPython'>;

export function programRunBy(code: Code, runTask: RunTask): StudentProgram {
  const consulted: Run[] = [];
  let hasLooped = false;
  let slowest = 0;

  function allowed(seconds: number): number {
    if (!hasLooped) return seconds;
    const { timesSlowest, leastShare, usualShare } = AFTER_A_LOOP;
    return slowest > 0
      ? Math.min(seconds, Math.max(leastShare * seconds, timesSlowest * slowest))
      : usualShare * seconds;
  }

  async function run<Question extends string>(
    task: Omit<Task, 'seconds'>,
    input: string[] | Reply<Question>,
    { seconds = 1, megabytes = 1, likelyAnswers = [], isTrial }: RunOptions = {},
  ): Promise<Run<Question>> {
    const result = await runTask({ ...task, seconds: allowed(seconds) }, input, {
      megabytes,
      likelyAnswers,
    });
    const { kind, file, line } = result.ending;
    hasLooped ||= kind === 'endless';
    if (kind === 'finished' && !isTrial) slowest = Math.max(slowest, result.seconds ?? 0);
    if (file && line) result.ending.quote = quoteLine(code, file, line);
    if (!isTrial) consulted.push(result);
    return result;
  }

  return {
    ...code,
    consulted,
    talk: (reply, options) =>
      run({ action: 'run', countsRemainders: options?.countsRemainders }, reply, options),
    feed: (lines) => run({ action: 'run' }, lines),
    call: (call, argumentLists) => run({ action: 'call', call, argumentLists }, [], { seconds: 2 }),
    inspect: () => run({ action: 'inspect' }, [], { seconds: 20, megabytes: 10 }),
  };
}

export function quoteLine({ sources, main }: Code, file: string, line: number): string {
  const text = sources.get(file)?.split(LINE_END)[line - 1]?.trim() ?? '';
  return `${file === main ? '' : `${file}, `}line ${line}: ${text}`;
}
