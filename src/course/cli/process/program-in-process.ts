/** A student's file as a `StudentProgram`. Each run is a process of its own, in a fresh folder. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exitOnSignals } from '../../../terminal/io/exit.ts';
import { programRunBy } from '../../judge/program-run-by.ts';
import type { StudentProgram } from '../../judge/student-program.ts';
import type { Language } from './languages.ts';
import { killAllWith } from './process-tree.ts';
import { runProcess } from './run-process.ts';
import type { Sandbox } from './sandbox.ts';

export function programInProcess(
  bytes: Uint8Array,
  language: Language,
  sandbox?: Sandbox,
): StudentProgram {
  return programRunBy(bytes, language.isPython, (task, input, megabytes) => {
    const files = { ...language.helpers, [language.fileName]: bytes };
    return inFreshFolder(files, !sandbox, (folder) => {
      const command = language.command(task);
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
        seconds: task.seconds + language.secondsToStart,
        megabytes,
      });
    });
  });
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
