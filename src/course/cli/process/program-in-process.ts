/** A student's file as a `StudentProgram`. Each run is a process of its own, in a fresh folder. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exitOnSignals } from '../../../terminal/io/exit.ts';
import type { Run, RunOptions, StudentProgram } from '../../judge/student-program.ts';
import type { Language, Task } from './languages.ts';
import { killAllWith } from './process-tree.ts';
import { runProcess, type Launch } from './run-process.ts';
import type { Sandbox } from './sandbox.ts';

/** Once a program has looped for ever, waiting as long again in every run would tell us nothing. */
const SHARE_OF_TIME_AFTER_A_LOOP = 0.3;

export function programInProcess(
  bytes: Uint8Array,
  language: Language,
  sandbox?: Sandbox,
): StudentProgram {
  let shareOfTime = 1;

  async function run<Question extends string>(
    task: Omit<Task, 'seconds'>,
    input: Launch<Question>['input'],
    { seconds: usualSeconds = 1, megabytes = 1 }: RunOptions = {},
  ): Promise<Run<Question>> {
    const seconds = usualSeconds * shareOfTime;
    const files = { ...language.helpers, [language.fileName]: bytes };
    const result = await inFreshFolder(files, !sandbox, (folder) => {
      const command = language.command({ ...task, seconds });
      const paths = Object.fromEntries(
        Object.keys(files).map((name) => [name, join(folder, name)]),
      );
      return runProcess({
        command: sandbox?.(command, paths, language.tools) ?? command,
        folder,
        environment: sandbox
          ? { PATH: process.env.PATH, LANG: 'C.UTF-8', ...PLAIN_OUTPUT }
          : { ...process.env, ...PLAIN_OUTPUT, PARLOUR_RUN: folder },
        hasRunner: language.isPython,
        input,
        seconds: seconds + language.secondsToStart,
        megabytes,
      });
    });
    if (result.ending.kind === 'endless') shareOfTime = SHARE_OF_TIME_AFTER_A_LOOP;
    return result;
  }

  return {
    source: new TextDecoder().decode(bytes),
    isPython: language.isPython,
    talk: (reply, options) =>
      run({ action: 'run', countsRemainders: options?.countsRemainders ? 1 : 0 }, reply, options),
    feed: (lines) => run({ action: 'run' }, lines),
    call: (call, argumentLists) => run({ action: 'call', call, argumentLists }, [], { seconds: 2 }),
    inspect: () => run({ action: 'inspect' }, [], { seconds: 20, megabytes: 10 }),
  };
}

const PLAIN_OUTPUT = { NO_COLOR: '1', PYTHONIOENCODING: 'utf-8:replace' };

/** The folder goes when the work ends, even by Ctrl-C. So do any processes that are left. */
async function inFreshFolder<Result>(
  files: Record<string, string | Uint8Array>,
  mayLeaveProcesses: boolean,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-run-'));
  function cleanUp(): void {
    if (mayLeaveProcesses) killAllWith(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  exitOnSignals();
  process.on('exit', cleanUp);
  try {
    for (const [name, contents] of Object.entries(files))
      writeFileSync(join(folder, name), contents, { mode: 0o755 });
    return await work(folder);
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}
