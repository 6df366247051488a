import { openSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { PROGRAMS, expectError, parlour, start } from '../support/command.ts';

test('alone, it lists the programs and the page', () => {
  const { stdout } = parlour('');
  for (const name of [...PROGRAMS, 'web']) expect(stdout).toContain(`parlour ${name}`);
});

test('--version', () => {
  expect(parlour('--version').stdout).toBe(`${manifest.version}\n`);
});

test.each([
  ['chess', /"chess" is not a command.*cipher/],
  ['word-search cuont', /"cuont" is not a command.*count/],
  ['perfect --limt 5', /Did you mean --limit/],
  ['perfect --limit', /--limit/],
  ['perfect --limit 2.5', /whole number/],
  ['perfect --limit 1e11', /10,000,000,000/],
  ['perfect --limit 1e6 --method naive', /499,999,500,000 iterations.*sieve/],
  ['steal-or-deal --opponent me', /no strategy "me"/],
  ['monty-hall --json', /--choice/],
  ['monty-hall --choice s', /stay or switch/],
  ['monty-hall --seed 4294967296', /seed/],
  ['word-search count puzzle1 -ing', /put -- before it/],
  ['word-search --json count puzzle1 a', /--json after count/],
  ['web --port 70000', /port/],
])('%s is bad input', (args, cause) => {
  const result = parlour(args);
  expectError(result, cause);
  expect(result.stdout).toBe('');
});

describe('ways out', () => {
  test.each([
    ['steal-or-deal', '', '[y|n]'],
    ['cipher', '1\n', 'to encrypt'],
    ['monty-hall', '', 'switch]'],
    ['columns script', '4\n3\nEMPTY\n', '---'],
    ['web --port 0 --no-open', '', 'Ctrl-C'],
  ])('Ctrl-C ends %s with 130', async (args, input, waiting) => {
    const { child, shows, ended } = start(args);
    child.stdin.write(input);
    await shows(waiting);
    child.kill('SIGINT');
    const { status, stderr } = await ended;
    expect(status).toBe(130);
    expect(stderr).not.toMatch(/Error/);
  });

  test.each([
    ['cipher', '3\nsecret\n'.repeat(5000)],
    ['columns script', `200\n200\nEMPTY\n${'\n'.repeat(5000)}`],
  ])('a closed pipe ends %s quietly', async (args, input) => {
    const { child, ended } = start(args);
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.write(input);
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('quitting does not wait for the input to end', async () => {
    const { child, ended } = start('cipher');
    child.stdin.write('4\n');
    expect((await ended).status).toBe(0);
  });

  test.runIf(process.platform === 'linux')('a full disk is an error with exit 1', () => {
    const stdio = ['pipe', openSync('/dev/full', 'w'), 'pipe'];
    expectError(parlour('perfect', '', { stdio }), /no space left/, 1);
  });
});
