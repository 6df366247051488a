import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { CASES, parlour, scratch, start } from './command.ts';

export const STUDENTS = join(CASES, 'students');

/** Writes a handout with its solution, and gives its folder. */
export function handout(name, flags = []) {
  const folder = scratch();
  const { status, stderr } = parlour(['handout', name, '--out', folder, '--solution', ...flags]);
  expect(status, stderr).toBe(0);
  return folder;
}

export const solutionOf = (name) => readFileSync(join(handout(name), 'solution.py'), 'utf8');

export async function check(name, file, flags = []) {
  const { status, stdout, stderr } = await start(['check', name, file, '--json', ...flags]).ended;
  expect(stderr).toBe('');
  const marks = JSON.parse(stdout);
  expect(status).toBe(failed(marks).length > 0 || marks.unread > 0 ? 1 : 0);
  return marks;
}

export const failed = ({ parts }) =>
  parts.filter(({ passed }) => passed === false).map(({ id }) => id);

/** The first line of a program in `STUDENTS` names the parts that it must fail. */
export function labelledFailures(path) {
  const [, ids] = /Fails: (.*)/.exec(readFileSync(path, 'utf8'));
  return ids
    .trim()
    .split(' ')
    .filter((id) => id !== 'nothing');
}

export function folderWith(files) {
  const folder = scratch();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}
