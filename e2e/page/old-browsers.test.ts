import { pathToFileURL } from 'node:url';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { downloadBy, press, shows, useBrowser } from '../support/browser.ts';

const open = useBrowser();
const SENTENCE =
  'This browser is too old for Parlour, which needs Chrome 111, Safari 16.4, Firefox 125 or later.';

const withoutCss = (feature) => `{
  const { supports } = CSS;
  CSS.supports = (...query) => !query.join().includes('${feature}') && supports(...query);
}`;

async function expectOnlyTheSentence(page) {
  // The app would have started by now, if it were going to.
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  expect(await page.locator('body').innerText()).toBe(SENTENCE);
}

test.each([
  ['Chrome 110', withoutCss('color-mix')],
  ['Safari 16.3', withoutCss('1lh')],
  ['Firefox 124', 'delete Intl.Segmenter'],
  ['a far older one', 'delete window.CSS; delete Intl.Segmenter'],
])('a browser like %s gets one sentence', async (_, prepare) => {
  await expectOnlyTheSentence(await open('#/word-search', { prepare }));
});

test('a saved copy checks the browser that opens it', async () => {
  const page = await open('#/perfect');
  await press(page, 'Share');
  const url = pathToFileURL(await downloadBy(page, 'Save a copy')).href;
  await expectOnlyTheSentence(await open('', { url, prepare: 'delete Intl.Segmenter' }));
  await shows(await open('', { url }), '28 is perfect');
});

test('the check is built as ES5', async () => {
  const script = await (await open()).locator('script:not([type])').textContent();
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' };
  expect(new Linter().verify(script, { languageOptions })).toEqual([]);
});

test('the built CSS has no nesting, which Chrome 111 and Safari 16.4 cannot read', async () => {
  const css = await (await open()).locator('style').allTextContents();
  expect(css.join()).not.toContain('&');
});
