import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  CASES,
  COMMAND,
  PROGRAMS,
  expectError,
  fileWith,
  parlour,
  scratch,
} from '../support/command.ts';
import { check, failed, handout } from '../support/course.ts';

const settingsFile = (settings) =>
  fileWith('settings.json', JSON.stringify({ version: 1, ...settings }));

describe.each(PROGRAMS)('%s', (name) => {
  test('the solution gets full marks, and the starter runs and gets at most a quarter', async () => {
    const folder = handout(name);
    const solved = await check(name, join(folder, 'solution.py'), [
      '--settings',
      join(folder, 'settings.json'),
    ]);
    expect(failed(solved)).toEqual([]);
    expect(solved.points).toBe(solved.outOf);

    const starter = join(folder, 'starter.py');
    expect(spawnSync('python3', [starter], { input: '4\n3\nEMPTY\n' }).status).toBe(0);
    expect((await check(name, starter)).points).toBeLessThanOrEqual(solved.outOf / 4);

    const page = readFileSync(join(folder, 'handout.html'), 'utf8');
    const stages = page.match(/<p class="points">.*/g).join();
    for (const { id } of solved.parts) expect(stages).toContain(`<code>${id}</code>`);
  });
});

test.each(['steal-or-deal', 'cipher', 'columns script', 'perfect', 'monty-hall'])(
  "Parlour's own %s gets full marks",
  async (verb) => {
    const script = fileWith('classic.sh', `exec "${process.execPath}" "${COMMAND}" ${verb}\n`);
    expect(failed(await check(verb.split(' ')[0], script, ['--run', 'sh {}']))).toEqual([]);
  },
);

test.each([
  ['steal-or-deal', { jackpot: 2000 }, ['choice', 'outcomes', 'exact']],
  ['steal-or-deal', { games: 3 }, ['loop', 'exact']],
  ['monty-hall', { games: 5000 }, ['rate']],
  ['monty-hall', { doors: 5 }, ['rate']],
  ['perfect', { limit: 500 }, ['finds', 'under-48500000', 'under-24900000', 'under-16000000']],
])('%s with %o passes the new solution and fails the old', async (name, settings, fails) => {
  const flags = ['--settings', settingsFile(settings)];
  expect(failed(await check(name, join(handout(name, flags), 'solution.py'), flags))).toEqual([]);
  expect(failed(await check(name, join(handout(name), 'solution.py'), flags))).toEqual(fails);
});

test('a settings file of version 1 opens whole', () => {
  const path = join(CASES, 'settings-1.json');
  const written = JSON.parse(
    readFileSync(join(handout('steal-or-deal', ['--settings', path]), 'settings.json')),
  );
  expect(written).toMatchObject(JSON.parse(readFileSync(path)));
});

test('settings may be typed loosely', () => {
  const typed = fileWith(
    's.json',
    '\uFEFF{\r\n// Spring\r\n“Version”: 1, "JACKPOT": "2,000", "Points": {"Three Steals": "2,5",},\r\n}',
  );
  const written = JSON.parse(
    readFileSync(join(handout('steal-or-deal', ['--settings', typed]), 'settings.json')),
  );
  expect(written).toMatchObject({ jackpot: 2000, points: { 'three-steals': 2.5 } });
});

test.each([
  [{ jackpot: 101 }, /jackpot must be even/],
  [{ games: 2.5 }, /games must be a whole number/],
  [{ jakpot: 200 }, /"jakpot".*Use jackpot/],
  [{ points: { encrypt: 1 } }, /"encrypt", which this assignment lacks/],
  [{ points: { exact: -1 } }, /points.exact must be a number/],
  [{ version: 2 }, /newer Parlour/],
])('the settings %o are refused', (settings, cause) => {
  expectError(
    parlour(['handout', 'steal-or-deal', '--out', scratch(), '--settings', settingsFile(settings)]),
    cause,
  );
});

test('handout can be repeated, but writes nothing if one file differs', () => {
  const folder = scratch();
  const again = (...flags) => parlour(['handout', 'cipher', '--out', folder, ...flags]);
  expect([again().status, again().status]).toEqual([0, 0]);
  writeFileSync(join(folder, 'starter.py'), 'my work');
  expectError(again('--solution'), /starter\.py exists and differs/);
  expect(readdirSync(folder)).toEqual(['handout.html', 'settings.json', 'starter.py']);
  expect(readFileSync(join(folder, 'starter.py'), 'utf8')).toBe('my work');
});
