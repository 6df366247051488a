import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');
export const CASES = join(ROOT, 'e2e/cases');
export const COMMAND = join(ROOT, 'dist/command/parlour.cjs');

const words = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));

/** Runs the built command to its end. */
export function parlour(args, input = '', options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words(args)], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export function json(args, input = '') {
  const { status, stdout, stderr } = parlour([...words(args), '--json'], input);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Starts the built command, and leaves its input open. */
export function start(args, options = {}) {
  return watch(spawn(process.execPath, [COMMAND, ...words(args)], options));
}

export function watch(child) {
  const seen = { stdout: '', stderr: '' };
  child.stdout.on('data', (data) => (seen.stdout += data));
  child.stderr.on('data', (data) => (seen.stderr += data));
  child.stdin.on('error', () => undefined);
  onTestFinished(() => void child.kill());
  return {
    child,
    seen,
    ended: once(child, 'close').then(([status]) => ({ status, ...seen })),
    shows: (text) => expect.poll(() => seen.stdout + seen.stderr).toMatch(text),
  };
}

export function expectError({ status, stderr }, cause, exit = 2) {
  expect(stderr).toMatch(/^parlour: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
  expect(status).toBe(exit);
}

/** A folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileWith(name, contents) {
  const path = join(scratch(), name);
  writeFileSync(path, contents);
  return path;
}

export const PROGRAMS = readdirSync(join(ROOT, 'src/programs'));
