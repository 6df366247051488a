import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fontsFor } from './fonts.ts';
import { onPaper } from './pages.ts';
import { pageLayout, parsePaper } from './paper.ts';
import { formatSvg } from './svg.ts';
import { Paragraph } from './text.ts';
import { Typesetter } from './typesetter.ts';

test.each([
  ['Letter', 612, 792],
  ['6x9', 432, 648],
  ['8,5 × 11 in', 612, 792],
  ['5.5"x8.5"', 396, 612],
])('the paper %s', (text, width, height) => {
  expect(parsePaper(text)).toEqual({ width, height });
});

test.each(['a3', '210x297', '6', '6x9x2', ''])('%j is no paper', (text) => {
  expect(() => parsePaper(text)).toThrow(/a4, letter or a size/);
});

test.each([
  [false, [50, 30]],
  [true, [30, 50]],
])('the binding of a book is at the inner edge (right to left: %s)', (rightToLeft, lefts) => {
  const layout = pageLayout(parsePaper('6x9'), { isBook: true });
  const pages = onPaper([() => [], () => []], layout, { rightToLeft }).map((page) => page().marks);
  expect(pages.map(([contents]) => contents.x)).toEqual(lefts);
  expect(pages.map(([, number]) => number.text)).toEqual(['1', '2']);
});

test.each([
  ['one two three', ['one two', 'three']],
  ['far well-known', ['far', 'well-', 'known']],
  ['a clue is\u00a0(5)', ['a clue', 'is\u00a0(5)']],
  ['abcdefghijk', ['abcdefgh', 'ijk']],
  ['โรงเรียนของเรา', ['โรงเรียน', 'ของเรา']],
])('%s wraps', (text, lines) => {
  expect(new Paragraph(text, 8, { size: 1 }, (line) => line.length).lines).toEqual(lines);
});

test.each([
  ['مثل Harry Potter', true],
  ['DNA הוא חומר תורשתי', true],
  ['Say שלום to a friend', false],
])('%s runs right to left: %s', (text, rightToLeft) => {
  const paragraph = new Paragraph(text, 99, { size: 1 }, (line) => line.length);
  expect(paragraph.at(0, 0, 'left')).toMatchObject([{ rightToLeft }]);
});

test('only the fonts that a text needs are asked for', () => {
  expect(fontsFor('año γάτα')).toEqual(['latin']);
  expect(fontsFor('שלום বাংলা।')).toEqual(['hebrew', 'devanagari', 'bengali', 'latin']);
});

test('text in an SVG stays text', () => {
  const marks = [{ text: '</text><script>', x: 0, y: 0, size: 9, align: 'left' }];
  expect(formatSvg({ width: 9, height: 9, marks })).not.toContain('<script');
});

describe('a line for a PDF', () => {
  const bytes = readFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  const typesetter = new Typesetter([{ name: 'latin', bytes }], 'Try this.');

  // The font itself turns a run of Hebrew or Arabic round, so digits of Arabic are turned first.
  test.each([
    ['אב גד', true, ['גד', ' ', 'אב']],
    ['אב (12)', true, ['(', '12', ')', ' ', 'אב']],
    ['see אב גד now', false, ['see ', 'גד', ' ', 'אב', ' now']],
    ['لا ١٢', true, ['٢١', ' ', 'لا']],
    ['\u200fa', false, ['a']],
  ])('%s', (text, rightToLeft, runs) => {
    expect(typesetter.runs(text, rightToLeft).map((run) => run.text)).toEqual(runs);
  });

  test('names a letter that no font has', () => {
    expect(() => typesetter.measure('a 日')).toThrow(/no "日", which is in "a 日".*Try this/);
  });

  test('names a file that is no font', () => {
    expect(() => new Typesetter([{ name: 'a.txt', bytes: Buffer.from('text') }])).toThrow(/a.txt/);
  });
});
