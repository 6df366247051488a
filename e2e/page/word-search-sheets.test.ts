import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { box, downloadBy, press, sharedRoute, shows, useBrowser } from '../support/browser.ts';
import { CASES, json } from '../support/command.ts';

const open = useBrowser();

async function make(words, options) {
  const page = await open('#/word-search?seed=1', options);
  await box(page, 'Words').fill(words.join('\n'));
  await shows(page, `${words.length} words placed`);
  const [puzzle] = json(['word-search', 'make', '--seed', '1', ...words]).puzzles;
  return { page, puzzle };
}

const loadedFonts = (page) =>
  page.evaluate(() =>
    [...document.fonts].map(({ family }) => family).filter((name) => /^parlour/.test(name)),
  );

test('cells that would fuse stay apart in a link, and only their font is loaded', async () => {
  const { page, puzzle } = await make(['जगत्', 'कमल', 'पानी']);
  expect((await loadedFonts(page)).sort()).toEqual(['parlour-devanagari', 'parlour-latin']);
  const player = await open(await sharedRoute(page));
  await expect
    .poll(() => player.getByRole('gridcell').allTextContents())
    .toEqual(puzzle.cells.flat());
  expect(await loadedFonts(player)).toEqual([]);
});

test('a link with cells and a spread message opens', async () => {
  const page = await open(readFileSync(`${CASES}/word-search/link-1-cells.txt`, 'utf8').trim());
  await page.dragAndDrop('#cell-1-1', '#cell-1-3');
  await shows(page, 'Every 3rd letter left over spells “कल”');
});

test('an Arabic puzzle is played as its mirror image', async () => {
  const { page, puzzle } = await make(['مدرسة', 'كتاب']);
  await press(page, 'Play it');
  const cell = ({ row, column }) => `#cell-${row}-${column}`;
  const left = async (column) => (await page.locator(cell({ row: 1, column })).boundingBox()).x;
  expect(await left(1)).toBeGreaterThan(await left(2));
  await page.getByRole('grid').press('ArrowLeft');
  expect(await page.getByRole('grid').getAttribute('aria-activedescendant')).toBe('cell-1-2');
  for (const { start, end } of puzzle.words) await page.dragAndDrop(cell(start), cell(end));
  await shows(page, 'You found all 2 words');
});

test('Burmese has no PDF, but prints', async () => {
  const prepare = () => (window.print = () => (top.printed = document.body.textContent));
  const { page } = await make(['မြန်မာ', 'ကျောင်း'], { prepare });
  await press(page, 'Download PDF');
  await shows(page, 'Press Print instead');
  await press(page, 'Print');
  await expect.poll(() => page.evaluate(() => window.printed)).toMatch(/ကျောင်း.*Answer key/);
});

test('the puzzle is copied and saved for other documents', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, puzzle } = await make(['año', 'gato'], { permissions });
  await press(page, 'Copy as a table');
  await shows(page, 'Copied');
  const html = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await item.getType('text/html')).text();
  });
  expect(html.match(/(?<=>).(?=<\/td>)/g)).toEqual(puzzle.cells.flat());

  const saved = async (kind) => readFileSync(await downloadBy(page, `Save ${kind}`));
  expect(String(await saved('CSV'))).toBe(`\ufeff${puzzle.cells.join('\n')}\n`);
  expect(String(await saved('SVG'))).toContain('>gato</text>');
  const darkInGrid = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(400, 400).getContext('2d');
      context.drawImage(picture, -500, -500);
      return context.getImageData(0, 0, 400, 400).data.filter((level) => level < 99).length;
    },
    [...(await saved('PNG'))],
  );
  expect(darkInGrid).toBeGreaterThan(1000);
});
