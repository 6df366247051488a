/** What the state mechanism promises for every view. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  PHONE,
  box,
  downloadBy,
  expectAccessible,
  fillStorage,
  goTo,
  holds,
  openDocument,
  openTab,
  press,
  sharedRoute,
  shows,
  storedText,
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
    expect(await text(page)).not.toContain('from a link');
    expect(page.url()).toMatch(/#\/[\w-]+\?tab=[\w+]+(&doc=[\w-]+\.first)+$/);
  });

  if (route === '#/word-search') return;
  test('a link shows what was sent, and leaves the receiver’s own alone', async () => {
    const sender = await open(route);
    await box(sender, label).fill(typed);
    const page = await open(route);
    await box(page, label).fill('9');
    await goTo(page, await sharedRoute(sender));
    await holds(page, label, typed);
    await shows(page, 'from a link');
    await box(page, label).fill('8');
    await page.reload();
    await holds(page, label, '8');

    await goTo(page, route);
    await holds(page, label, '9');
    await openDocument(page, 'from a link');
    await holds(page, label, '8');
    await press(page, 'Start again');
    await holds(page, label, typed);
    await press(page, 'Undo');
    await holds(page, label, '8');
  });
});

test('an address from another browser says that its document is not here', async () => {
  const page = await open('#/cipher?tab=shift&doc=shift.abc');
  await shows(page, 'not in this browser');
  await holds(page, 'Message', 'Meet me at noon');
});

test('an older browser tab changes only its own field', async () => {
  const older = await open('#/cipher', {
    prepare: "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} })",
  });
  await box(older, 'Offset').fill('2');
  const newer = await open('#/cipher', { beside: older });
  await box(newer, 'Message').fill('abc');
  await expect.poll(() => storedText(older)).toContain('abc');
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

test('Undo spares the work done since', async () => {
  const page = await open('#/word-search');
  await page.getByLabel('Open a word list').setInputFiles(fileWith('a.txt', 'cat'));
  await holds(page, 'Words', 'cat');
  await box(page, 'Title').fill('Pets');
  await expectAccessible(page);
  await press(page, 'Undo');
  await shows(page, '10 words placed');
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
    expect(await storedText(elsewhere)).not.toContain('Carried over');
    await press(elsewhere, 'Undo');
    await holds(watcher, 'Message', 'Carried over');
  });

  test('after clearing, neither Back nor another tab’s memory has the work', async () => {
    const page = await open('#/cipher?text=A+friend%E2%80%99s');
    await box(page, 'Message').fill('Private');
    const other = await open('#/word-search', { beside: page, prepare: fillStorage });
    await box(other, 'Title').fill('Only in memory');
    await goTo(page, '#/');
    await press(page, 'Clear everything');
    await holds(other, 'Title', '');
    await page.goBack();
    await holds(page, 'Message', 'Meet me at noon');
  });

  test.each([
    ['{"format":"parlour-saves","version":3}', 'newer Parlour'],
    ['{"format":"parlour-sa', 'not a whole file'],
  ])('refuses %s', async (contents, message) => {
    const page = await open();
    await page.getByLabel('Load a saved file').setInputFiles(fileWith('a.json', contents));
    await shows(page, message);
  });

  async function expectWholeWork(page) {
    const expected = JSON.parse(readFileSync(join(CASES, 'work-1.shown.json'), 'utf8'));
    for (const [route, shown] of Object.entries(expected)) {
      await goTo(page, route);
      // That work is now in the list, and is opened below.
      await shows(page, new RegExp(shown.replace('work on a link', '1 more')));
      expect(await page.getByRole('alert').count()).toBe(0);
    }
    await goTo(page, '#/perfect');
    await openDocument(page, 'from a link');
    await holds(page, 'A number', '284');
  }

  test.each(['work-1.json', 'work-2.json'])('%s opens whole', async (file) => {
    const page = await open();
    await page.getByLabel('Load a saved file').setInputFiles(join(CASES, file));
    await shows(page, 'is loaded');
    await expectWholeWork(page);
  });

  test('saves in local storage open whole, and leave it once they are stored', async () => {
    const { saves } = JSON.parse(readFileSync(join(CASES, 'work-1.json'), 'utf8'));
    const refusing = await open('', { prepare: fillStorage });
    await refusing.evaluate((all) => {
      for (const [name, text] of Object.entries(all)) localStorage[`parlour/${name}`] = text;
    }, saves);
    await refusing.reload();
    await shows(refusing, 'Not saved');
    expect(await refusing.evaluate('localStorage.length')).toBe(Object.keys(saves).length);

    const page = await open('', { beside: refusing });
    await expect.poll(() => page.evaluate('localStorage.length')).toBe(0);
    await page.reload();
    await expectWholeWork(page);
  });
});

test.each([
  ['full', fillStorage],
  ['blocked', "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"],
])('with storage %s, a notice stays in view until the work is in a file', async (_, prepare) => {
  const page = await open('#/cipher', { ...PHONE, prepare });
  await box(page, 'Message').fill('Still here');
  await goTo(page, '#/perfect');
  await box(page, 'A number').fill('6');
  await goTo(page, '#/cipher');
  await holds(page, 'Message', 'Still here');
  await expectAccessible(page);
  await page.evaluate('scrollTo(0, 500)');
  expect((await page.getByText('full or blocked').boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect(readFileSync(await downloadBy(page, 'Save to a file'), 'utf8')).toContain('Still here');
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

test('a view that fails to load says so, and the others still open', async () => {
  const prepare = "Intl.DateTimeFormat = function () { throw new Error('No dates') }";
  const page = await open('#/columns', { prepare });
  await shows(page, 'could not be opened (No dates)');
  await goTo(page, '#/cipher');
  await openTab(page, 'Crack');
  await shows(page, 'The best reading');
});
