import { expect, test } from 'vitest';
import { script } from '../index.ts';

test('trimmed rows, stray spaces and small letters change nothing', () => {
  const typed = script('\n4 \n3\ncontents\n\n\n t\ns\n f  3 x y z \nr\n \n');
  expect(typed).toEqual(script('4\n3\nCONTENTS\n   \n   \n T \nS  \nF 3 X Y Z\nR\n\n'));
  expect(typed.field.slice(0, 4)).toEqual([
    '|      [X]|',
    '|      [Y]|',
    '|         |',
    '| S  T    |',
  ]);
});

test.each([
  ['3\n3\nEMPTY', /line 1.*rows.*4 to 200/],
  ['4\n201\nEMPTY', /line 2.*columns/],
  ['4\n3\nFULL', /line 3.*EMPTY or CONTENTS/],
  ['4\n3\nCONTENTS\nSTVW', /line 4.*3 cells/],
  ['4\n3\nCONTENTS\nA', /line 4.*jewel/],
  ['4\n3\nCONTENTS\nS\n', /ends at line 5/],
  ['4\n3\nEMPTY\nF 4 X Y Z', /line 4.*1 to 3/],
  ['4\n3\nEMPTY\nF 1 X Y', /line 4.*not a command/],
])('%j is refused', (text, cause) => expect(() => script(text)).toThrow(cause));
