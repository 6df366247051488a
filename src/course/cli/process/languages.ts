/** How each kind of file is run. */
import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Task } from '../../judge/program-run-by.ts';
import { RUNNER_FILES } from '../../python/runner-files.ts';
import inProcess from './in_process.py?raw';
import type { Python } from './python.ts';

export interface Language {
  isPython: boolean;
  /** What the copy of the student's file is called. */
  fileName: string;
  /** Files that go beside it. */
  helpers?: Record<string, string>;
  /** What a sandbox must let it read. */
  tools: string[];
  /** Added to the limit on time, for a compiler or a slow start. */
  secondsToStart: number;
  command(task: Task): string[];
}

/** With a `folder`, the program can import the modules that are in it. */
export function pythonLanguage(python: Python, { isConfined = false, folder = '' }): Language {
  return {
    isPython: true,
    fileName: 'program.py',
    helpers: { ...RUNNER_FILES, 'parlour_in_process.py': inProcess },
    tools: [python.realPath, join(python.home, 'lib'), join(python.home, 'lib64')],
    secondsToStart: 0.5,
    command: (task) => [
      ...(isConfined ? [python.realPath, '-S'] : [python.path]),
      '-B',
      '-X',
      'utf8',
      'parlour_in_process.py',
      JSON.stringify({ ...task, folder }),
    ],
  };
}

export function javaScriptLanguage(file: string): Language {
  const fileName = plainName(file);
  return {
    isPython: false,
    fileName,
    tools: [process.execPath],
    secondsToStart: 1,
    command: () => [process.execPath, fileName],
  };
}

/** `template` is a shell command in which `{}` stands for the file. */
export function commandLanguage(template: string, file: string): Language {
  const fileName = plainName(file);
  const isWindows = process.platform === 'win32';
  const line = template.replaceAll('{}', isWindows ? fileName : `./${fileName}`);
  // C and Python hold back what they print into a pipe, questions included.
  const unbuffered = [
    'env',
    'PYTHONUNBUFFERED=1',
    ...(existsSync('/usr/bin/stdbuf') ? ['stdbuf', '-o0'] : []),
  ];
  return {
    isPython: false,
    fileName,
    tools: [process.execPath],
    secondsToStart: 4,
    command: () => (isWindows ? ['cmd', '/d', '/c', line] : [...unbuffered, 'sh', '-c', line]),
  };
}

/** Nothing that a student chose reaches a shell, except the letters of the extension. */
function plainName(file: string): string {
  return `program${/^\.\w{1,10}$/.exec(extname(file).toLowerCase())?.[0] ?? ''}`;
}
