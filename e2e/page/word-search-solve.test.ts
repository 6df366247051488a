import { expect, test } from 'vitest';
import { PHONE, box, expectAccessible, press, shows, useBrowser } from '../support/browser.ts';

const open = useBrowser();

async function solving(grid, words, device) {
  const page = await open('#/word-search?tab=solve', device);
  await box(page, 'Grid').fill(grid);
  await box(page, 'Words').fill(words);
  return page;
}

/** The visible rows of the solution's tables, with a bar between cells. */
async function figures(page) {
  const rows = page.getByRole('region', { name: 'Solution' }).locator('tbody tr:visible');
  return (await rows.allInnerTexts()).map((row) => row.replace(/\s*\t\s*/g, '|').trim());
}

test('it counts diagonals too, and gives the classic counts when asked', async () => {
  const page = await solving('cat\nxax\nxxt', 'cat, dog');
  await shows(page, 'Found 1 of 2 words, in 2 places. Missing: dog.');
  expect(await page.locator('.letter-grid rect').count()).toBe(2);
  expect(await figures(page)).toEqual(['cat|right, down-right|2', 'dog|0']);
  expect(await page.locator('main').innerText()).not.toMatch('Total');

  await page.getByText('The classic counts').click();
  expect((await figures(page)).slice(2)).toEqual(['cat|1|0|0|0|1', 'dog|0|0|0|0|0']);
});

test('it names a word that only an accent hides, and one click finds it', async () => {
  const page = await solving('ANO\nSOL', 'año, sol, niño', PHONE);
  await shows(page, 'Only accents keep "año" from being found.');
  await expectAccessible(page);
  await press(page, 'Ignore accents');
  await shows(page, 'Found 2 of 3 words');
  expect(await page.getByRole('checkbox', { name: 'Ignore accents' }).isChecked()).toBe(true);
  expect(await page.locator('main').innerText()).not.toMatch('Only accents');
});

test('left and right are true of a right-to-left grid as it is drawn', async () => {
  const page = await solving('ק ט ר\nא ב ג', 'קטר, בית');
  await shows(page, 'Found 1 of 2 words');
  await page.getByText('The classic counts').click();
  expect(await figures(page)).toEqual(['קטר|left|1', 'בית|0', 'קטר|0|0|1|0|1', 'בית|0|0|0|0|0']);
  expect(await page.getByRole('option', { name: 'Left and down' }).count()).toBe(1);
  expect(await box(page, 'Grid').evaluate((area) => area.matches(':dir(rtl)'))).toBe(true);
});
