import { expect, test } from 'vitest';
import {
  amicable,
  census,
  classify,
  compare,
  findPerfect,
  first,
} from '../../src/programs/perfect/engine/index.ts';
import { expectError, json, parlour } from '../support/command.ts';

test.each([
  ['--limit 12000001', () => findPerfect({ limit: 12_000_001 })],
  ['census --limit 12000001', () => census({ limit: 12_000_001 })],
  ['amicable --limit 2200001', () => amicable({ limit: 2_200_001 })],
  ['first 16', () => first({ count: 16 })],
])('perfect %s on threads gives what the library gives alone', (args, alone) => {
  const expected = alone();
  for (const threads of [1, 2]) {
    expect(json(`perfect ${args} --threads ${threads}`)).toMatchObject(expected);
  }
});

test('compare shows the counts beside the marks, and its JSON adds the times', () => {
  const { stdout } = parlour('perfect compare');
  expect(stdout).toMatch(/^naive +49,995,000 [^]*^sieve +36,884 [^]*^mark +16,000,000 /m);
  expect(json('perfect compare --limit 100').methods).toEqual(
    compare({ limit: 100 }).methods.map((method) => ({ ...method, seconds: expect.any(Number) })),
  );
});

test('compare marks a method that would run for too long', () => {
  expect(parlour('perfect compare --limit 3e7').stdout).toMatch(
    /^naive +skipped +It would need 449,999,985,000,000\./m,
  );
});

test('classify explains a number', () => {
  expect(parlour('perfect classify 220').stdout.split('\n')).toEqual([
    '220 is abundant.',
    'Factors: 2^2 × 5 × 11',
    'Divisor sum: 284',
    'Aliquot sequence: 220 → 284 → 220',
    'It repeats for ever.',
    '',
  ]);
});

test('classify loses no digit past 2^53', () => {
  expect(json('perfect classify 9,007,199,254,740,993')).toEqual(
    classify({ number: 2n ** 53n + 1n }),
  );
});

test('first shortens a long number, but its JSON has one that classify takes', () => {
  const { stdout, stderr } = parlour('perfect first 13');
  expect(stdout).toMatch(/^13 +521 +314 +\d{15}…\d{15}$/m);
  expect(stderr).toMatch(/--json/);
  const { value } = json('perfect first 13').perfect.at(-1);
  expect(json(['perfect', 'classify', value]).kind).toBe('perfect');
});

test('amicable says that one member may be past the limit', () => {
  expect(parlour('perfect amicable --limit 220').stdout).toBe(
    '1 amicable pair with a member up to 220.\n220  284\n',
  );
});

test.each([
  ['census', 'limit,abundant,deficient,perfect\n10000,2488,7508,4\n'],
  ['amicable --limit 219', 'smaller,larger\n'],
  ['amicable --limit 220', 'smaller,larger\n220,284\n'],
  ['first 2', 'exponent,digits,value\n2,1,6\n3,2,28\n'],
])('perfect %s as CSV', (args, csv) => {
  expect(parlour(`perfect ${args} --csv`).stdout).toBe(csv);
});

test.each([
  ['classify 0', /from 1 to 1e24.*"0"/],
  ['classify -5', /"-5"/],
  ['classify six', /"six"/],
  ['classify 1000000000000000000000001', /1e24/],
  ['first 25', /from 1 to 24/],
  ['census --limit 2.5', /whole number/],
  ['amicable --limit 1e11', /10,000,000,000/],
  ['compare --limit 0', /limit/],
  ['--method guess', /naive, half, sqrt, sieve or odd/],
])('perfect %s is refused', (args, cause) => {
  expectError(parlour(`perfect ${args}`), cause);
});
