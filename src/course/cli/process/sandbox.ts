/** Confines a run with bubblewrap: it has no network, and sees only the system's programs. */
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { InputError } from '../../../core/errors.ts';

const SYSTEM_FOLDERS = ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'include', 'share']
  .flatMap((name) => [`/${name}`, `/usr/${name}`, `/usr/local/${name}`])
  .concat('/etc/alternatives', '/etc/ld.so.cache');
const SCRATCH_BYTES = 64 * 2 ** 20;

/** The folder in which a confined program starts. It is in memory, and goes when the run ends. */
const SCRATCH = '/tmp';

/** Wraps a command. `files` are put in its folder, and `tools` may be read where they are. */
export type Sandbox = (
  command: string[],
  files: Record<string, string>,
  tools: string[],
) => string[];

export function findSandbox(): Sandbox {
  // Bubblewrap before 0.7 cannot limit the size of a folder.
  const sandbox = [['--size', String(SCRATCH_BYTES)], []].map(bubblewrap).find((candidate) => {
    const [program, ...rest] = candidate(['/bin/sh', '-c', ':'], {}, []);
    return spawnSync(program!, rest, { cwd: tmpdir() }).status === 0;
  });
  if (sandbox) return sandbox;
  throw new InputError(
    "mark runs other people's code, so it needs bubblewrap, which is missing or cannot run here. " +
      'On Linux, install it with "sudo apt install bubblewrap". Or mark in the Teach tab of "parlour web". To run the code unconfined, add --trust.',
  );
}

function bubblewrap(sizeLimit: string[]): Sandbox {
  return (command, files, tools) => [
    'bwrap',
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--remount-ro', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
    ...[...sizeLimit, '--tmpfs', SCRATCH, '--chdir', SCRATCH, '--setenv', 'HOME', SCRATCH],
    ...[...SYSTEM_FOLDERS, ...tools].flatMap((path) => ['--ro-bind-try', path, path]),
    ...Object.entries(files).flatMap(([name, path]) => ['--ro-bind', path, `${SCRATCH}/${name}`]),
    ...['--remount-ro', '/', '--', ...command],
  ];
}
