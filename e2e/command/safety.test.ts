/** What a command must never do to a user's files, spreadsheet or terminal. */
import { spawn } from 'node:child_process';
import { chmodSync, readFileSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import {
  COMMAND,
  expectError,
  fileWith,
  parlour,
  scratch,
  start,
  watch,
} from '../support/command.ts';

test('no cell of a CSV starts a formula, even one of several lines', () => {
  const cells = Papa.parse(parlour('cipher brute --csv', '@4.4\nvhfrqg').stdout).data.flat();
  expect(cells).toContain("'=1+1\nsecond");
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test.each(['cipher encrypt a --offset 1 --out', 'web --out', 'word-search make cat --pdf'])(
  '%s leaves a read-only file alone',
  (line) => {
    const path = fileWith('kept.txt', 'old');
    chmodSync(path, 0o444);
    expectError(parlour([...line.split(' '), path]), /kept\.txt is read-only/, 1);
    expect(readFileSync(path, 'utf8')).toBe('old');
  },
);

test.each([
  ['word-search make cat --pdf --json', /--pdf needs a file name/],
  ['word-search make cat --title --json', /--title needs a value.*--title=--json/],
  ['cipher encrypt a --offset 1 --out --jsno', /--out needs a file name/],
])('%s takes no flag for a value', (line, cause) => {
  const cwd = scratch();
  expectError(parlour(line, '', { cwd }), cause);
  expect(readdirSync(cwd)).toEqual([]);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s during --out leaves nothing behind',
  async (signal) => {
    const path = fileWith('out.txt', 'old');
    const { child, ended } = start(['cipher', 'encrypt', '--offset', '1', '--out', path]);
    child.stdin.write('abc');
    await expect.poll(() => readdirSync(dirname(path))).toHaveLength(2);
    child.kill(signal);
    await ended;
    expect(readdirSync(dirname(path))).toEqual(['out.txt']);
    expect(readFileSync(path, 'utf8')).toBe('old');
  },
);

test.each(['steal-or-deal', 'cipher', 'monty-hall'])(
  '%s echoes an escape code as text',
  (program) => {
    expect(parlour(program, '\x1b[2J\u009b1m\n').stdout).toContain('\uFFFD[2J\uFFFD1m\n');
  },
);

test('Ctrl-C ends work that never pauses', async () => {
  const module = new URL('../../src/terminal/io/interruptible.ts', import.meta.url);
  const endless = `process.on('SIGINT', () => {}); const { interruptible } = await import('${module}');
    await interruptible(() => { fs.writeSync(1, 'busy'); for (;;); })`;
  const run = watch(
    spawn(process.execPath, ['--import', 'tsx', '--input-type', 'module', '-e', endless]),
  );
  await run.shows('busy');
  run.child.kill('SIGINT');
  expect((await run.ended).status).toBe(130);
});

// util-linux's `script` gives the command a real terminal.
describe.runIf(process.platform === 'linux')('on a terminal', () => {
  test.each([
    ['cipher', '1\\n\\033a\\n1\\n4\\n'],
    ['cipher brute --csv', '\\033a'],
    ['cipher crack', 'hello \\033 there'],
  ])('%s shows an escape code in its result as text', async (line, input) => {
    const shell = `printf '${input}' | '${process.execPath}' '${COMMAND}' ${line}`;
    const { stdout } = await watch(spawn('script', ['-qc', shell, '/dev/null'])).ended;
    expect(stdout).toContain('\uFFFD');
    expect(stdout).not.toContain('\x1b');
  });
});
