import { expect, test } from 'vitest';
import { formatTable } from './table.ts';

test('columns line up under wide characters and loose accents', () => {
  const rows = [
    ['小明', 1],
    ['Zoe\u0308', 20],
    ['Robin', 300],
  ];
  expect(formatTable(rows)).toEqual(['小明     1', 'Zoe\u0308     20', 'Robin  300']);
});
