import { expect, test } from 'vitest';
import { wordsOf } from './words-form.ts';

test.each([
  [{ column: '3' }, 'There is nothing in column 3. Choose another.'],
  [{ clueColumn: '3' }, 'There is nothing in column 3. Choose another.'],
  [{ column: 'Bird' }, 'No column is headed "Bird". Choose another.'],
])('a chosen column that is gone is reported without a flag: %j', (chosen, problem) => {
  const value = { words: 'word\tclue\notter\tswims', file: '', column: '', clueColumn: '' };
  expect(wordsOf({ value: { ...value, ...chosen } }).value.list.problem).toBe(problem);
});
