import { expect, test } from 'vitest';
import { faultsIn } from './checker.ts';

const across = (word, column) => ({
  word,
  start: { row: 1, column },
  end: { row: 1, column: column + word.length - 1 },
});

test.each([
  [['CLASS'], [across('class', 1)], []],
  [['AYI'], [across('ayı', 1)], []],
  [['CATX'], [across('cat', 2)], ['cat is dropped', 'cat is found twice']],
  [['CATAC'], [across('cat', 1)], ['cat is found twice']],
  [['CAT', 'MUB'], [across('cat', 1)], ['bum appears by chance']],
  [['SUNNY'], [across('sun', 1), across('sunny', 1)], ['sun has no place of its own']],
])('the checker on %j', (grid, words, faults) => {
  const list = words.map(({ word }) => word);
  expect(faultsIn({ grid, words }, list)).toEqual(faults);
});
