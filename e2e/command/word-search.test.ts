import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readLists } from '../../bench/word-search/lists.ts';
import { make, solve } from '../../src/programs/word-search/engine/index.ts';
import { expectError, fileWith, json, parlour, scratch } from '../support/command.ts';
import { readPdf } from '../support/pdf.ts';

const manyWords = readLists('ordinary-15').lists.slice(0, 6).flat();

async function worksheets(...args) {
  const path = join(scratch(), 'sheets.pdf');
  const result = json(['word-search', 'make', '--seed', '1', '--pdf', path, ...args]);
  return { ...result, pages: await readPdf(path) };
}

describe('make', () => {
  test("gives the library's result, and shows the words that it read", () => {
    expect(json('word-search make cat dog --seed 3 --copies 2')).toEqual(
      make({ words: ['cat', 'dog'], seed: 3, copies: 2 }),
    );
    const { stdout, stderr } = parlour('word-search make --words -', 'Animals\ncat\nCAT');
    expect(stdout).toContain('2 words: Animals, cat\n');
    expect(stderr).toMatch(/"CAT" has the same letters as "cat"/);
  });

  test('puts all the puzzles first, and then their keys', async () => {
    const list = fileWith('a.csv', 'word,clue\nήλιος,=1+1 <b>\nёжик,Prickly');
    const { pages, puzzles } = await worksheets(
      '--words',
      list,
      '--copies',
      '2',
      '--message',
      'да',
    );
    expect(pages.map(({ text }) => /^.*#\d/.exec(text)[0])).toEqual([
      'Name Date Word search #1',
      'Name Date Word search #2',
      'Answer key Word search #1',
      'Answer key Word search #2',
    ]);
    expect(pages[1].text.replaceAll(' ', '')).toContain(puzzles[1].grid.join(''));
    expect(pages[0].text).toContain('=1+1 <b>');
    expect(pages[0].text).not.toMatch(/ήλιος|да/);
    expect(pages[2].text).toMatch(/да.*ήλιος/);
  });

  test('runs a long list on to a second page, within the margins', async () => {
    const { pages } = await worksheets(...manyWords, '--no-key', '--paper', 'letter');
    expect(pages.map(({ width }) => width)).toEqual([612, 612]);
    const printed = pages.flatMap(({ pieces }) => pieces);
    expect(printed.map(({ str }) => str)).toEqual(expect.arrayContaining(manyWords));
    expect(Math.min(...printed.map(({ transform }) => transform[5]))).toBeGreaterThan(36);
  });

  test('large print is 16 points or more', async () => {
    const { pages } = await worksheets('cat', '--large-print', '--size', '23');
    expect(Math.min(...pages[0].pieces.map(({ height }) => height))).toBeGreaterThanOrEqual(16);
  });

  test.each([
    ['hippopotamus --size 5', /"hippopotamus" did not fit.*12x12/, 1],
    ['日本 東京', /font has no "日"/, 2],
    ['cat --size 60', /legible/, 2],
    ['cat --size 101', /1 to 100/, 2],
    ['cat --shape blob', /"blob" is no shape/, 2],
    ['--words -', /no words/, 2],
    ['list.txt', /Put --words before it/, 2],
  ])('%s leaves an old PDF as it was', (args, cause, exit) => {
    const path = fileWith('old.pdf', 'old');
    expectError(parlour(['word-search', 'make', ...args.split(' '), '--pdf', path]), cause, exit);
    expect(readFileSync(path, 'utf8')).toBe('old');
  });
});

describe('solve', () => {
  test('marks the grid, and lists what is left over and missing', () => {
    const { stdout, status } = parlour('word-search solve - cat dog', 'cat\nxyz');
    expect(stdout).toBe(
      'cat  row 1, column 1  to row 1, column 3  e\n\n[c][a][t]\n x  y  z\n\nLeft over: xyz\nMissing: dog\n',
    );
    expect(status).toBe(0);
  });

  test("its JSON is the library's, byte for byte, over many blocks", () => {
    const grid = `${'abñ'.repeat(20)}\n`.repeat(60);
    const entries = [{ word: 'a' }, { word: 'B-ñ', clue: '"x"\\' }, { word: 'bbb' }, { word: 'z' }];
    const list = fileWith('a.tsv', `word\tclue\na\nB-ñ\t"""x""\\"\nbbb\nz`);
    const { stdout } = parlour(['word-search', 'solve', '-', '--words', list, '--json'], grid);
    expect(stdout).toBe(`${JSON.stringify(solve(grid, entries))}\n`);
    expect(json('word-search solve puzzle1 zzz')).toEqual({ matches: [], missing: ['zzz'] });
  });

  test('--csv', () => {
    expect(parlour('word-search solve puzzle1 eric --csv').stdout).toBe(
      'word,start.row,start.column,end.row,end.column,direction,clue\neric,1,5,4,5,s,\n',
    );
  });
});
