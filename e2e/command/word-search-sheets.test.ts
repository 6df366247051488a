import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, expectError, fileWith, json, parlour, scratch } from '../support/command.ts';
import { readPdf } from '../support/pdf.ts';

const make = (...args) => ['word-search', 'make', '--seed', '1', ...args];

async function worksheets(...args) {
  const path = join(scratch(), 'sheets.pdf');
  const result = json(make('--pdf', path, ...args));
  return { ...result, pages: await readPdf(path), file: readFileSync(path, 'latin1') };
}

test.each([
  ['مدرسة كتاب', 'ar', 'NotoSansArabic'],
  ['שלום מלך', 'he', 'NotoSansHebrew'],
  ['जगत् कमल पानी', 'hi', 'NotoSansDevanagari'],
  ['বাংলা কোকিল', 'bn', 'NotoSansBengali'],
  ['தமிழ் கொடி', 'ta', 'NotoSansTamil'],
  ['น้ำแข็ง โรงเรียน', 'th', 'NotoSansThai'],
  ['さくら ラーメン', 'ja', 'KosugiMaru'],
])('%s prints with the font of its script', async (words, language, font) => {
  const args = [
    '--language',
    language,
    '--book',
    '--message',
    words.slice(0, 3),
    '--spread-message',
  ];
  const { file } = await worksheets(...words.split(' '), ...args);
  expect(file).toContain(font);
});

test('a Hebrew grid is mirrored', async () => {
  const { pages, puzzles } = await worksheets('שלום', 'מלך');
  const letters = pages[0].pieces.filter(({ height }) => height > 30);
  const topRow = letters
    .filter(({ transform }) => transform[5] === letters[0].transform[5])
    .sort((a, b) => b.transform[4] - a.transform[4]);
  expect(topRow.map(({ str }) => str)).toEqual(puzzles[0].cells[0]);
});

test.each([
  [['--directions', 's'], 'Name Date Word search Find the words. They run down.'],
  [
    ['--directions', 'e', '--language', 'es'],
    'Nombre Fecha Sopa de letras Encuentra las palabras. Van en horizontal.',
  ],
])('the heading with %j', async (args, heading) => {
  expect((await worksheets('cat', 'dog', ...args)).pages[0].text).toContain(heading);
});

test('a book has contents, numbered pages and keys that share a page', async () => {
  const rows = ['Pets', 'Farm', 'Sea', 'Sky', 'Wood'].map((title) => `${title},cat\n${title},dog`);
  const table = fileWith('book.csv', `puzzle,word\n${rows.join('\n')}`);
  const { pages } = await worksheets(
    '--words',
    table,
    '--book',
    '--paper',
    '6x9',
    '--keys-per-page',
    '4',
  );
  expect(pages.map(({ width, pieces }) => `${width} ${pieces.at(-1).str}`)).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `432 ${number}`),
  );
  expect(pages[0].text).toContain('Contents Pets 2 Farm 3 Sea 4 Sky 5 Wood 6 Answer key 7');
  expect(pages[6].text).toMatch(/Answer key Pets.*Farm.*Sea.*Sky/);
});

test('--font adds a font, and names a file that is none', async () => {
  const font = join(
    ROOT,
    'node_modules/@fontsource/kosugi-maru/files/kosugi-maru-japanese-400-normal.woff',
  );
  expect((await worksheets('日本', '東京', '--font', font)).pages[0].text).toContain('東京');
  const args = make('cat', '--font', fileWith('a.ttf', 'text'), '--pdf', '-');
  expectError(parlour(args), /is not a font/);
});

test('--svg draws any script, and keeps text as text', () => {
  const { stdout } = parlour(make('မြန်မာ', 'ကျောင်း', '--title', '<b>&', '--svg', '-'));
  expect(stdout).toMatch(/^<svg.*>မြန်မာ<.*<\/svg>\n$/);
  expect(stdout).toContain('&#60;b&#62;&#38;');
});

test('--csv has a cell in each field', () => {
  const { cells } = json(make('जगत्', 'कमल')).puzzles[0];
  expect(parlour(make('जगत्', 'कमल', '--csv')).stdout).toBe(`${cells.join('\n')}\n`);
});

test.each([
  ['--pdf - --svg -', /--pdf needs the output/],
  ['--pdf a --svg a', /would replace a/],
  ['--keys-per-page 3', /1, 2, 4 or 6/],
])('%s is refused', (args, cause) => {
  expectError(parlour(make('cat', ...args.split(' '))), cause);
});
