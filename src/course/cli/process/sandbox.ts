/** Confines a run with bubblewrap: it has no network, and sees only the system's programs. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { ImpossibleError } from '../../../core/errors.ts';

const SYSTEM_FOLDERS = [
  'bin',
  'sbin',
  'lib',
  'lib32',
  'lib64',
  'libexec',
  'include',
  'share',
].flatMap((name) => [`/${name}`, `/usr/${name}`, `/usr/local/${name}`]);
/** Debian keeps parts of some languages under /etc, and links to them from /usr. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\.cache|java-.*|mono|R|php)$/;
const SCRATCH_BYTES = 64 * 2 ** 20;

/** All that a confined program can write to. They are in memory, and go when the sandbox ends. */
export const SCRATCH_FOLDERS = ['/tmp', '/dev/shm'];
export const WORK_FOLDER = '/tmp/work';

export const WAYS_ROUND =
  'Or mark in the Teach tab of "parlour web". To run the code unconfined, add --trust.';

/** Wraps a command. It may also read the `tools`, where they are. */
export type Sandbox = (command: string[], tools: string[]) => string[];

export function findSandbox(): Sandbox {
  let cause = '';
  // Bubblewrap before 0.7 cannot limit the size of a folder.
  for (const sandbox of [['--size', String(SCRATCH_BYTES)], []].map(bubblewrap)) {
    const [program, ...rest] = sandbox(['/bin/sh', '-c', ':'], []);
    const { status, error, stderr } = spawnSync(program!, rest, {
      cwd: tmpdir(),
      encoding: 'utf8',
    });
    if (status === 0) return sandbox;
    cause = error
      ? 'which is missing. On Linux, install it with "sudo apt install bubblewrap".'
      : `which cannot run here (${stderr.trim()}). Docker blocks it, and so does AppArmor on Ubuntu 24.04 until bwrap has a profile that allows user namespaces.`;
  }
  throw new ImpossibleError(
    `mark runs other people's code, so it needs bubblewrap, ${cause} ${WAYS_ROUND}`,
  );
}

/** For a teacher's own code, which may run with her rights where there is no other way. */
export function sandboxIfAny(): Sandbox | undefined {
  try {
    return findSandbox();
  } catch (error) {
    if (error instanceof ImpossibleError) return undefined;
    throw error;
  }
}

function bubblewrap(sizeLimit: string[]): Sandbox {
  const settings =
    process.platform === 'linux'
      ? readdirSync('/etc').filter((name) => SYSTEM_SETTINGS.test(name))
      : [];
  const system = [...SYSTEM_FOLDERS, ...settings.map((name) => `/etc/${name}`)].filter((path) =>
    existsSync(path),
  );
  const isInSystem = (path: string): boolean =>
    system.some((folder) => path.startsWith(`${folder}/`));
  return (command, tools) => [
    'bwrap',
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--remount-ro', '/proc', '--dev', '/dev'],
    ...SCRATCH_FOLDERS.flatMap((folder) => [...sizeLimit, '--tmpfs', folder]),
    ...['--dir', WORK_FOLDER, '--chdir', WORK_FOLDER, '--setenv', 'HOME', '/tmp'],
    ...[...system, ...tools.filter((path) => !isInSystem(path))].flatMap((path) => [
      '--ro-bind',
      path,
      path,
    ]),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--', ...command],
  ];
}
