import { join } from 'node:path';
import { expect, test } from 'vitest';
import { box, downloadBy, expectAccessible, useBrowser } from '../support/browser.ts';
import { expectError, fileWith, json, parlour, scratch } from '../support/command.ts';
import { readPdf } from '../support/pdf.ts';

const open = useBrowser();
const textsOf = async (path) => (await readPdf(path)).map(({ text }) => text);

test('the command and the page make the same sheets, with the answers last', async () => {
  const path = join(scratch(), 'codes.pdf');
  const messages = fileWith('messages.txt', 'Meet at noon\r\n\r\n<b>Run</b>\r\n');
  const { sheets } = json(
    `cipher sheet --messages ${messages} --copies 2 --wheel --seed 4 --pdf ${path}`,
  );
  const pages = await textsOf(path);
  expect(pages).toHaveLength(5);
  const secret = sheets[1].messages[0].secret.toUpperCase().replaceAll(' ', '');
  expect(pages[2].replaceAll(' ', '')).toContain(secret);
  expect(pages[1]).toContain('Cut out');
  expect(pages.map((text) => text.includes('Meet at noon'))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect(pages[4]).toContain(`Sheet #2: Caesar, offset ${sheets[1].key}`);

  const page = await open('#/cipher?tab=sheet&seed=4&copies=2&wheel=yes');
  await box(page, 'Messages, one a line').fill('Meet at noon\n<b>Run</b>');
  await page.getByRole('heading', { name: 'Crack the code #1' }).waitFor();
  expect(await textsOf(await downloadBy(page, 'Download PDF'))).toEqual(pages);
  await expectAccessible(page);
});

test('a sheet needs somewhere to go', () => {
  expectError(parlour('cipher sheet hello'), /--pdf/);
});
