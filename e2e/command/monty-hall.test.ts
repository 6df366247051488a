import { expect, test } from 'vitest';
import { simulate } from '../../src/programs/monty-hall/engine/index.ts';
import { odds as CASES } from '../cases/monty-hall/odds.json';
import { expectError, json, parlour } from '../support/command.ts';

test.each([
  { games: 30_000_001, doors: 3, opened: 1, host: 'lazy', seed: 3 },
  { games: 3_000_001, doors: 10, opened: 4, host: 'ignorant', seed: 3 },
])('$doors doors on threads give what the library gives alone', (options) => {
  const expected = simulate(options);
  const flags = Object.entries(options).map(([name, value]) => `--${name} ${value}`);
  for (const threads of [1, 2]) {
    expect(json(`monty-hall simulate ${flags.join(' ')} --threads ${threads}`)).toEqual(expected);
  }
});

test('the seed that was drawn repeats the run', () => {
  const { stdout } = parlour('monty-hall simulate');
  const [, seed] = /^Seed: (\d+)$/m.exec(stdout);
  expect(parlour(`monty-hall simulate --seed ${seed}`).stdout).toBe(stdout);
});

test('simulate shows the wins and their interval beside the exact odds', () => {
  const wins = simulate({ seed: 1 }).switch.wins.toLocaleString('en');
  expect(parlour('monty-hall simulate --seed 1').stdout).toMatch(
    new RegExp(`^switch +${wins} +[\\d.]+% +[\\d.]+% to [\\d.]+% +2/3 `, 'm'),
  );
});

test('a run with no offer has no rate given an offer', () => {
  const { stdout } = parlour('monty-hall simulate --games 1 --host devilish --seed 2');
  expect(stdout).toContain('1 game, with 0 offers.');
  expect(stdout).not.toContain('NaN');
});

test('odds are exact fractions, as JSON, text and CSV', () => {
  const { doors, opened, host } = CASES.at(-1);
  expect(json(`monty-hall odds --doors ${doors} --opened ${opened} --host ${host}`)).toEqual(
    CASES.at(-1),
  );
  expect(parlour('monty-hall odds --host ignorant').stdout).toMatch(
    /^switch +1\/3 \(33\.33%\) +1\/2 \(50\.00%\)/m,
  );
  expect(parlour('monty-hall odds --csv').stdout.split('\n')).toEqual([
    'choice,doors,opened,host,offered,overall,givenOffer',
    'stay,3,1,standard,1,1/3,1/3',
    'switch,3,1,standard,1,2/3,2/3',
    '',
  ]);
});

test('the CSV of a simulation has a row for each choice', () => {
  const { wins, rate, interval } = simulate({ games: 50, seed: 1 }).switch;
  const rows = parlour('monty-hall simulate --games 50 --seed 1 --csv').stdout.split('\n');
  expect(rows[0]).toBe('choice,seed,games,offers,wins,winsGivenOffer,rate,low,high');
  expect(rows[2]).toBe(['switch', 1, 50, 50, wins, wins, rate, ...interval].join());
});

test.each([
  ['odds --doors 2', /doors.*from 3 to 1,000/],
  ['odds --doors 1001', /doors.*from 3 to 1,000/],
  ['odds --doors 5 --opened 4', /With 5 doors.*from 1 to 3/],
  ['odds --host kind', /standard, lazy, ignorant, angelic or devilish/],
  ['simulate --opened 0', /opened/],
  ['simulate --games 1.5', /whole number/],
  ['simulate --games many', /"many"/],
  ['simulate --games 1e12', /100,000,000,000/],
])('monty-hall %s is refused', (args, cause) => {
  expectError(parlour(`monty-hall ${args}`), cause);
});
