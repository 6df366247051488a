import { expect, test } from 'vitest';
import { KnownLines } from './known-lines.ts';
import { compareOutput, outputFrom } from './output.ts';

/** `others` are what the solution prints in other runs. */
function verdict(right, got, { others = [], ...how } = {}) {
  const known = new KnownLines([right, ...others].map((text) => outputFrom(text).lines));
  const theirs = outputFrom(got, got.endsWith(' '));
  return (
    compareOutput(outputFrom(right), theirs, { comparison: 'words', known, allowed: [], ...how })
      ?.verdict ?? 'passed'
  );
}
const LEAP = { others: ['2024 is a leap year', '1900 is not a leap year'] };

test.each([
  ['Amount due: 1000', 'AMOUNTDUE = $1,000.00!', 'passed'],
  ['Total: 0.5', 'Welcome\nYour total: .50 (thanks)', 'passed'],
  ['Total: 0.3', 'Total: 0.30000000000000004', 'passed'],
  ['Total: 3.14', 'Total: 3.141', 'passed', { within: 0.01 }],
  ['Due: 25', 'Due: 25. Insert a coin: ', 'passed'],
  ['Sum: 5\nMean: 2.5', 'Sum: 5, mean: 2.5', 'passed'],
  ['100, 200', '100,200', 'passed'],
  ['75%', 'Fuel: 75 %', 'passed'],
  ['2023 is not a leap year', '2023 is not a leap year!', 'passed', LEAP],
  ['2023 is a leap year', '2023 is not a leap year!', 'failed', LEAP],
  ['Prime', 'It is not a prime', 'failed'],
  ['Not prime', '9 isn’t a prime', 'unread', { others: ['Prime', 'Not prime'] }],
  ['Grade: A+', 'Grade: A-', 'failed', { others: ['Grade: A-'] }],
  ['Grade: A+', 'Grade: A', 'unread', { others: ['Grade: A-'] }],
  ['Balance: 5', 'Balance -> 5', 'passed', { others: ['Balance: -5'] }],
  ['Valid', 'Invalid', 'failed', { others: ['Invalid'] }],
  ['Change: 10', 'Change: -10', 'failed'],
  ['Change: 10', 'Change: -$10', 'failed'],
  ['2432902008176640000', '2432902008176640001', 'failed'],
  ['Primes: 2 3 5', 'Primes: 2 3 5 7', 'failed'],
  ['[1, 2]', '[1, 2, 3]', 'failed'],
  ['A: 1\nB: 2', 'B: 2\nA: 1', 'failed'],
  ['Due: 5', 'Due: 5\nDue: 5', 'failed'],
  ['Due: 5', '', 'failed'],
  ['Due: 5', 'You owe 6', 'failed'],
  ['Due: 5', 'You owe 5', 'unread'],
  ['75%', 'It is 75% full', 'unread'],
  ['Too small', 'Higher', 'unread', { others: ['Too small'] }],
  ['olleh', 'hello', 'failed', { others: ['dlrow'] }],
  ['E', 'Grade e is given', 'failed'],
  ['*\n**', '=====\n*\n**  ', 'passed'],
  ['*\n**', '*\n**\n***', 'failed'],
  [' *\n***', '*\n***', 'failed'],
  ['Mean 2.5', 'The mean of 3 is 2.50', 'passed', { comparison: 'numbers', allowed: ['3'] }],
  ['Mean 2.5', '2.5 or 7', 'failed', { comparison: 'numbers' }],
  ['1 2', '2 1', 'failed', { comparison: 'numbers' }],
  ['Hi!', 'Hi!\t\n', 'passed', { comparison: 'exact' }],
  ['Hi!', 'hi!', 'failed', { comparison: 'exact' }],
])('for %j, %j is %s', (right, got, expected, how) => {
  expect(verdict(right, got, how)).toBe(expected);
});
