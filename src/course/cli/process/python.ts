import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { printable } from '../../../core/format.ts';
import { LINE_END } from '../../../core/text.ts';

const USUAL_NAMES = ['python3', 'python', 'py'];

const DESCRIBE = `
import os, sys
assert sys.version_info >= (3, 9)
print(sys.executable, os.path.realpath(sys.executable), sys.base_prefix, sep="\\n")`;

export interface Python {
  /** The interpreter itself. A launcher such as pyenv's would slow every run. */
  path: string;
  /** The same outside any virtual environment, and the folder that it is installed in. */
  realPath: string;
  home: string;
}

export function findPython(given?: string): Python {
  for (const name of given === undefined ? USUAL_NAMES : [given]) {
    const { status, stdout } = spawnSync(name, ['-I', '-X', 'utf8', '-c', DESCRIBE], {
      encoding: 'utf8',
      timeout: 20_000,
    });
    const [path, realPath, home] = status === 0 ? stdout.split(LINE_END) : [];
    if (path && realPath && home) return { path: resolve(path), realPath, home };
  }
  const cause =
    given === undefined
      ? 'Python 3.9 or later was not found'
      : `${printable(given)} is not Python 3.9 or later`;
  throw new InputError(
    `${cause}. Install it from https://www.python.org/downloads/, or give its path with --python.`,
  );
}
