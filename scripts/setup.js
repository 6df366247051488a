// Plain JavaScript and Node's own modules only: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

/** Each is compiled from AssemblyScript, with its own flags. */
const SIMD_KERNELS = {
  'src/programs/cipher/cli/shift': '--initialMemory 2',
  'src/terminal/streams/copy-fragments': '--importMemory',
};
const NOT_INPUTS = /\.(test|generated)\.\w+$|README\.md$/;
const BUILD_INPUTS = [
  'src',
  'scripts',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
];

/**
 * Runs a shell command with its output on stderr, so that stdout holds results alone.
 * @param {string} command
 */
export function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error(`parlour: "${command}" failed. Mend the fault above and try again.`);
    process.exit(1);
  }
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(join(path, name)));
}

/**
 * Does the work unless the stamp shows that it was done for these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 */
function unlessDone(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesAt).filter((name) => !NOT_INPUTS.test(name))) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  const fingerprint = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === fingerprint) return;
  work();
  writeFileSync(path, fingerprint);
}

export function install() {
  unlessDone('node_modules/.parlour-installed', ['package-lock.json'], () => {
    console.error('Installing dependencies…');
    // Scripts would run `prepare`, and so build twice.
    run('npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund');
  });
}

/** The files that the source imports but git does not keep. Unit tests need no more than these. */
export function generate() {
  const inputs = [
    'package-lock.json',
    'scripts/build',
    'src/programs/cipher',
    'src/terminal/streams/copy-fragments.as.ts',
  ];
  unlessDone('src/programs/cipher/inputs.generated.txt', inputs, () => {
    run('tsx scripts/build/language-models.ts');
    for (const [kernel, memory] of Object.entries(SIMD_KERNELS)) {
      const flags = `-O3 --enable simd --runtime stub ${memory}`;
      run(`asc ${kernel}.as.ts -o ${kernel}.generated.wasm ${flags}`);
    }
  });
}

export function build() {
  unlessDone('dist/.built', BUILD_INPUTS, () => {
    console.error('Building Parlour…');

    generate();
    // On Windows a virus scanner may hold a file for a moment.
    rmSync(join(root, 'dist'), { recursive: true, force: true, maxRetries: 5 });
    run('tsc -p tsconfig.build.json');
    run('vite build --config scripts/build/vite.command.ts');
    run('vite build --config scripts/build/vite.threads.ts');
    run('vite build --config scripts/build/vite.page.ts');
  });
}
