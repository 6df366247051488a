import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CASES, expectError, fileWith, json, parlour, scratch, start } from '../support/command.ts';

describe('steal-or-deal', () => {
  test('--opponent skips the question', () => {
    const { stdout } = parlour('steal-or-deal --opponent always-deal', 'y\ns\nq\n');
    expect(stdout).toMatch(/^Would you like .*\? y\n\nJackpot: 100\n/);
    expect(stdout).toContain('Winnings: 100');
  });

  test('the seed that it reports repeats the games', () => {
    const input = `y\n3\n${'d\n'.repeat(10)}`;
    const first = parlour('steal-or-deal', input);
    const [, seed] = /^Seed: (\d+)\n$/.exec(first.stderr);
    expect(parlour(`steal-or-deal --seed ${seed}`, input)).toEqual(first);
  });

  test('any wrong answer gets the message and the prompt again', () => {
    const { stdout } = parlour('steal-or-deal', 'constructor\n__proto__\nye\n\n No \n');
    expect(stdout.match(/Please enter either 'y' or 'n'/g)).toHaveLength(4);
    expect(stdout).toMatch(/No games played/);
  });
});

test('the cipher keeps bytes that are not UTF-8', () => {
  const input = Buffer.from('1\ncafé\n3\n4\n', 'latin1');
  expect(parlour('cipher', input, { encoding: 'latin1' }).stdout).toContain('\nfdié\n');
});

describe('monty-hall', () => {
  test('takes only the whole word, and reports the games that it played', () => {
    const { stdout } = parlour('monty-hall --seed 7', 's\n SWITCH\n');
    const { wins } = json('monty-hall --seed 7 --choice switch');
    expect(stdout.split('\n').slice(0, 4)).toEqual([
      'Stay or switch [stay|switch]? s',
      "Please enter either 'stay' or 'switch'.",
      'Stay or switch [stay|switch]?  SWITCH',
      `Won ${wins.toLocaleString('en')} of 100,000 games (${(Math.round(wins / 10) / 100).toFixed(2)}%).`,
    ]);
  });

  test('the end of input quits', () => {
    const stdout = 'Stay or switch [stay|switch]? \n';
    expect(parlour('monty-hall')).toEqual({ status: 0, stdout, stderr: '' });
  });
});

describe('perfect', () => {
  test('prints the four, its time and its count', () => {
    expect(parlour('perfect').stdout).toMatch(
      /^Perfect numbers up to 10,000: 6, 28, 496, 8128\nRunning time: \d+\.\d{3} seconds\nInner loop iterations: 36,884\n$/,
    );
  });

  test('--limit, --method and --json', () => {
    expect(json('perfect --limit 28 --method naive')).toEqual({
      limit: 28,
      method: 'naive',
      perfect: [6, 28],
      iterations: 378,
      seconds: expect.any(Number),
    });
  });
});

describe('word-search', () => {
  test('the report has the known counts', () => {
    const known = readFileSync(join(CASES, 'word-search/counts.tsv'), 'utf8').trim().split('\n');
    const reported = json('word-search').puzzles.flatMap(({ name, words }) =>
      words.map((word) => [name, ...Object.values(word).slice(0, 5)].join('\t')),
    );
    expect(reported).toEqual(known.slice(1));
    expect(parlour('word-search').stdout).toMatch(/Total +3 +4 +5 +1\n/);
  });

  test('commas between words are no part of them', () => {
    const { words } = json('word-search count puzzle1 brian, nick,eric');
    expect(words.map(({ total }) => total)).toEqual([2, 2, 1]);
  });

  test('rotate reads standard input', () => {
    expect(parlour('word-search rotate -', 'abc\ndef\n').stdout).toBe('cf\nbe\nad\n');
  });

  test("a user's word stays text in a spreadsheet and a terminal", () => {
    expect(parlour('word-search count puzzle1 =1+1 --csv').stdout).toMatch(/^word,.*\n"'=1\+1",0/);
    expect(parlour('word-search count puzzle1 \x1b[2J').stdout).not.toContain('\x1b');
  });

  test('a file that cannot be used is named, with the cause', () => {
    const rotate = (path) => parlour(['word-search', 'rotate', path]);
    expectError(rotate(fileWith('a.txt', Buffer.from('año', 'latin1'))), /a\.txt.*as UTF-8/);
    expectError(rotate(fileWith('b.txt', 'abc\nde\nfgh')), /b\.txt: The row on line 2/);
    expectError(rotate(scratch()), /is a folder/);
    expectError(rotate('missing.txt'), /missing\.txt.*no such file/);
    expectError(rotate('/dev/zero'), /past the limit/);
  });
});

describe('columns script', () => {
  test('draws each command as it is typed, and leaves at Q', async () => {
    const { child, shows, ended } = start('columns script');
    child.stdin.write('4\n3\nEMPTY\nF 2 X Y Z\n');
    await shows('[Z]');
    child.stdin.write('Q\n');
    expect((await ended).status).toBe(0);
  });

  test('a wrong line is named, after the drawings before it', () => {
    const result = parlour('columns script', '4\n3\nEMPTY\n\njump\n');
    expectError(result, /line 5: "jump"/);
    expect(result.stdout.match(/-{9}/g)).toHaveLength(2);
  });

  test('a line with no end is refused', () => {
    expectError(parlour('columns script', '4'.repeat(200_000)), /over 10,000 bytes/);
  });
});
