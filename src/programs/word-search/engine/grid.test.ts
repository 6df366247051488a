import { expect, test } from 'vitest';
import { formatGrid, parseGrid } from './grid.ts';

test.each([
  ['Windows line ends and a byte-order mark', '\uFEFFaño\r\nsol\r\n'],
  ['old Mac line ends', 'año\rsol'],
  ['spaces, indented', '  a ñ o\n  s\u00a0o l '],
  ['tabs and blank lines', '\na\tñ\to\n\t\t\ns\to\tl\n\n'],
  ['a spreadsheet with quotes and empty rows', ';;;\n"a";"ñ";"o";\n"s";"o";"l";'],
  ['a code fence', '```text\naño\nsol\n```'],
  ['a drawn frame', '┌─┬─┬─┐\n│a│ñ│o│\n├─┼─┼─┤\n│s│o│l│\n└─┴─┴─┘'],
  ['numbered rows', '1. a ñ o\n2. s o l'],
  ['decomposed accents', 'a,n\u0303,o\ns,o,l'],
])('%s', (_, text) => expect(formatGrid(parseGrid(text))).toBe('año\nsol'));

test.each([
  ['nothing', ' \n', /empty/],
  ['a short row', 'abc\n\nde\nfgh', /line 3, "de", has 2 letters where others have 3/],
  ['a title', 'My puzzle\nabc\ndef', /line 1.*title/],
  ['a title as long as a row', 'Pet\nc a t\nd o g', /"Pet", looks like a title/],
  ['an escape code', 'a\x1bc', /Line 1 has a control/],
  ['too many columns', 'a'.repeat(4001), /limit is 4,000/],
  ['too many rows', 'a\n'.repeat(4001), /limit is 4,000/],
])('%s is refused', (_, text, cause) => expect(() => parseGrid(text)).toThrow(cause));

test("a spreadsheet's empty cells are outside the shape", () => {
  expect(formatGrid(parseGrid(',C,A,T,,\n,,D,O,G,'))).toBe('CAT.\n.DOG');
});

test.each([' ', ',', '\t'])('%j keeps apart Indic cells that would fuse', (separator) => {
  const cells = [
    ['त्', 'क'],
    ['क्ष', 'मा'],
  ];
  const grid = parseGrid(cells.map((row) => row.join(separator)).join('\n'));
  expect(grid).toEqual(cells);
  expect(parseGrid(formatGrid(grid))).toEqual(cells);
});
