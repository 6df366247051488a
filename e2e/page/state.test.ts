/** What the state mechanism promises for every view. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  box,
  downloadBy,
  expectAccessible,
  goTo,
  holds,
  openTab,
  press,
  sharedRoute,
  shows,
  useBrowser,
} from '../support/browser.ts';
import { CASES, fileWith } from '../support/command.ts';

const open = useBrowser();
const text = (page) => page.locator('main').innerText();

const FIELDS = [
  ['#/word-search', 'Words', 'mole\nvole'],
  ['#/word-search?tab=solve', 'Grid', 'ab\ncd'],
  ['#/cipher', 'Message', 'My own words'],
  ['#/cipher?tab=crack', 'Secret', 'Khoor'],
  ['#/cipher?tab=by+hand', 'Secret', 'Svool'],
  ['#/steal-or-deal?tab=build', 'Strategy name', 'Mine'],
  ['#/perfect', 'A number', '496'],
  ['#/perfect?tab=race', 'Search up to', '500'],
  ['#/monty-hall?tab=simulate', 'Doors', '7'],
  ['#/monty-hall?tab=hosts', 'Doors', '5'],
];

describe.each(FIELDS)('%s', (route, label, typed) => {
  test('typing survives another program, a reload and Back, and reaches another tab', async () => {
    const page = await open(route);
    const other = await open(route, { beside: page });
    await box(page, label).fill(typed);
    await holds(other, label, typed);
    await goTo(page, '#/columns');
    await page.reload();
    await page.goBack();
    await holds(page, label, typed);
    await goTo(page, '#/');
    await goTo(page, route);
    await holds(page, label, typed);
    expect(await text(page)).not.toContain('in a link');
  });

  if (route === '#/word-search') return;
  test('a link shows what was sent, and leaves the receiver’s own alone', async () => {
    const sender = await open(route);
    await box(sender, label).fill(typed);
    const page = await open(route);
    await box(page, label).fill('9');
    await goTo(page, await sharedRoute(sender));
    await holds(page, label, typed);
    await shows(page, 'came in a link');
    await box(page, label).fill('8');
    await page.reload();
    await holds(page, label, '8');

    await goTo(page, route);
    await holds(page, label, '9');
    await press(page, 'Go on with it');
    await holds(page, label, '8');
    await press(page, 'Replace mine with it');
    expect(await text(page)).not.toContain('in a link');
    await press(page, 'Undo', 'Back to mine');
    await holds(page, label, '9');
  });
});

test('with no work of one’s own, a bare route comes back to the work on a link', async () => {
  const page = await open('#/cipher?offset=8');
  await box(page, 'Message').fill('win');
  await goTo(page, '#/');
  await goTo(page, '#/cipher');
  await holds(page, 'Secret', ' qv');
  await expectAccessible(page);
});

test('an older browser tab changes only its own field', async () => {
  const older = await open('#/cipher', {
    prepare: "addEventListener('storage', (event) => event.stopImmediatePropagation())",
  });
  const newer = await open('#/cipher', { beside: older });
  await box(newer, 'Message').fill('abc');
  await expect.poll(() => older.evaluate("localStorage['parlour/cipher/shift']")).toContain('abc');
  await box(older, 'Offset').fill('1');
  await holds(newer, 'Secret', 'bcd');
});

test('an example is the same after a reload', async () => {
  const page = await open('#/word-search');
  await shows(page, 'words placed');
  const letters = () => page.getByRole('table', { name: 'Letters' }).textContent();
  const before = await letters();
  await page.reload();
  expect(await letters()).toBe(before);
});

test('work done since can be had back after Undo', async () => {
  const page = await open('#/word-search');
  await page.getByLabel('Open a word list').setInputFiles(fileWith('a.txt', 'cat'));
  await holds(page, 'Words', 'cat');
  await box(page, 'Title').fill('Pets');
  await expectAccessible(page);
  await press(page, 'Undo');
  await shows(page, '10 words placed');
  await press(page, 'Redo');
  await holds(page, 'Title', 'Pets');
});

describe('the home page', () => {
  test('saves everything, loads it elsewhere, and clears it', async () => {
    const page = await open('#/cipher');
    await box(page, 'Message').fill('Carried over');
    await goTo(page, '#/');
    const file = await downloadBy(page, 'Save everything');

    const elsewhere = await open();
    await elsewhere.getByLabel('Load a saved file').setInputFiles(file);
    await shows(elsewhere, 'is loaded');
    const watcher = await open('#/cipher', { beside: elsewhere });
    await holds(watcher, 'Message', 'Carried over');
    await elsewhere.evaluate("localStorage.stranger = 'kept'");
    await press(elsewhere, 'Clear everything');
    await holds(watcher, 'Message', 'Meet me at noon');
    expect(await elsewhere.evaluate('Object.keys(localStorage)')).toEqual(['stranger']);
    await press(elsewhere, 'Undo');
    await holds(watcher, 'Message', 'Carried over');
  });

  test.each([
    ['{"format":"parlour-saves","version":2}', 'newer Parlour'],
    ['{"format":"parlour-sa', 'not a whole file'],
  ])('refuses %s', async (contents, message) => {
    const page = await open();
    await page.getByLabel('Load a saved file').setInputFiles(fileWith('a.json', contents));
    await shows(page, message);
  });

  test('a file of version 1 opens whole', async () => {
    const page = await open();
    await page.getByLabel('Load a saved file').setInputFiles(join(CASES, 'work-1.json'));
    await shows(page, 'is loaded');
    const expected = JSON.parse(readFileSync(join(CASES, 'work-1.shown.json'), 'utf8'));
    for (const [route, shown] of Object.entries(expected)) {
      await goTo(page, route);
      await shows(page, new RegExp(shown));
      expect(await page.getByRole('alert').count()).toBe(0);
    }
  });
});

test.each([
  [
    'full',
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
  ],
  [
    'blocked',
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  ],
])('%s storage is said once, and work is kept in memory', async (_, prepare) => {
  const page = await open('#/cipher', { prepare });
  await box(page, 'Message').fill('Still here');
  await shows(page, 'full or blocked');
  await press(page, 'OK');
  await goTo(page, '#/perfect');
  await box(page, 'A number').fill('6');
  await goTo(page, '#/cipher');
  await holds(page, 'Message', 'Still here');
  expect(await page.getByRole('alert').count()).toBe(0);
  await goTo(page, '#/');
  expect(readFileSync(await downloadBy(page, 'Save everything'), 'utf8')).toContain('Still here');
});

test('a view that fails to load says so, and the others still open', async () => {
  const prepare = "Intl.DateTimeFormat = function () { throw new Error('No dates') }";
  const page = await open('#/columns', { prepare });
  await shows(page, 'could not be opened (No dates)');
  await goTo(page, '#/cipher');
  await openTab(page, 'Crack');
  await shows(page, 'The best reading');
});
