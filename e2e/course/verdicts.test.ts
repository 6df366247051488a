/** Which verdict a program gets, where that is not plain from its output. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fileWith, start } from '../support/command.ts';
import { check, failed, handout, solutionOf } from '../support/course.ts';

const checkCode = (name, code, flags = []) => check(name, fileWith('mine.py', code), flags);
const verdicts = ({ parts }) => Object.fromEntries(parts.map(({ id, verdict }) => [id, verdict]));

test.each([
  ['cipher', 'exact'],
  ['steal-or-deal', 'exact'],
  ['columns', 'game-over'],
  ['monty-hall', 'random'],
  ['perfect', 'under-16000000'],
  ['word-search', 'no-string-methods'],
])('in %s, a crash on the last line costs %s', async (name, part) => {
  const marks = await checkCode(name, `${solutionOf(name)}\nprint(oops)\n`);
  expect(failed(marks)).toEqual([part]);
  expect(marks.parts.find(({ id }) => id === part).feedback).toContain('NameError');
});

test.each(['cipher', 'steal-or-deal', 'columns', 'monty-hall', 'perfect'])(
  'in %s, asking for ever earns nothing',
  async (name) => {
    expect((await checkCode(name, 'while True: input()')).points).toBe(0);
  },
);

test('a part that another kept from being tried is blocked, and names it', async () => {
  const marks = await checkCode('perfect', solutionOf('perfect').replace('{iterations:,}', '7'));
  expect(marks.parts[2].verdict).toBe('failed');
  expect(marks.parts[3]).toMatchObject({ verdict: 'blocked', passed: false, needs: 'count' });
});

test('a running time may happen to be a perfect number', async () => {
  const code = solutionOf('perfect').replace(/print\(f"Running time.*/, 'print(28, "ms")');
  expect(code).toContain('28, "ms"');
  expect(verdicts(await checkCode('perfect', code)).time).toBe('passed');
});

test('an f-string that only a newer Python reads is no evidence of a mistake', async () => {
  const marks = await checkCode('cipher', `f"{2 * "é🍪"}"\n${solutionOf('cipher')}`);
  expect(verdicts(marks).menu).not.toBe('failed');
});

test('a common package that is missing is unread, but a misspelt one is a crash', async () => {
  const unread = await checkCode('monty-hall', `import pyfiglet\n${solutionOf('monty-hall')}`);
  expect(unread).toMatchObject({ points: 0, outOf: 30, unread: 30 });
  expect(unread.parts[0]).toMatchObject({ verdict: 'unread', passed: null });
  expect(await checkCode('monty-hall', 'import randon')).toMatchObject({ points: 0, unread: 0 });
});

test('syntax that only a newer Python may read is unread, unlike a plain mistake', async () => {
  const newer = await checkCode('cipher', `type Offset = int\n${solutionOf('cipher')}`);
  const isOlder = newer.python.localeCompare('3.12', 'en', { numeric: true }) < 0;
  expect(verdicts(newer).menu).toBe(isOlder ? 'unread' : 'passed');
  expect(verdicts(await checkCode('cipher', 'print("a"')).menu).toBe('failed');
});

test('a stray byte in a comment costs nothing', async () => {
  const code = Buffer.concat([
    Buffer.from('# Zo\xeb\n', 'latin1'),
    Buffer.from(solutionOf('cipher')),
  ]);
  expect(failed(await checkCode('cipher', code))).toEqual([]);
});

test('a run ends with its threads joined, and may start processes', async () => {
  const solution = solutionOf('perfect').replace(/main\(\)\n$/, '');
  const inThread = `${solution}import threading\nthreading.Timer(0.05, main).start()`;
  const withPool = `${solution}import multiprocessing\nif __name__ == "__main__":\n  with multiprocessing.Pool(2) as pool: pool.map(abs, [1])\n  main()`;
  for (const code of [inThread, withPool]) {
    const { stdout } = await start([
      'mark',
      'perfect',
      join(fileWith('ann.py', code), '..'),
      '--json',
    ]).ended;
    expect(JSON.parse(stdout).submissions[0].points).toBe(40);
  }
});

test.each([
  ['steal-or-deal', { jackpot: 1e9, games: 100 }],
  ['steal-or-deal', { jackpot: 2, games: 3 }],
  ['monty-hall', { games: 100, doors: 100 }],
  ['monty-hall', { games: 100, doors: 3 }],
  ['perfect', { limit: 100 }],
  ['perfect', { limit: 496 }],
])('the solution of %s passes with %o', async (name, values) => {
  const flags = [
    '--settings',
    fileWith('settings.json', JSON.stringify({ version: 1, ...values })),
  ];
  const marks = await checkCode(
    name,
    readFileSync(join(handout(name, flags), 'solution.py')),
    flags,
  );
  expect(marks.parts.filter(({ passed, verdict }) => !passed && verdict !== 'person')).toEqual([]);
});

test('marking that is suspended past its limits gives the same marks', async () => {
  const { child, ended } = start([
    'check',
    'steal-or-deal',
    fileWith('a.py', solutionOf('steal-or-deal')),
    '--json',
  ]);
  await wait(600);
  child.kill('SIGSTOP');
  await wait(12_000);
  child.kill('SIGCONT');
  expect(JSON.parse((await ended).stdout)).toMatchObject({ points: 60, outOf: 60 });
});
