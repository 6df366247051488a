import { expect, test } from 'vitest';
import { shortestRepeat } from './vigenere.ts';

test.each([
  ['lemonlemon', 'lemon'],
  ['ababab', 'ab'],
  ['aaaa', 'a'],
  ['ababa', 'ababa'],
  ['abaab', 'abaab'],
  ['a', 'a'],
])('the shortest form of the key %s is %s', (key, shortest) => {
  expect(shortestRepeat([...key]).join('')).toBe(shortest);
});
