/** Each browser tab is a fresh copy of the modules, over one database. */
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let channels;

/** Messages wait until a test delivers them, as they do for a tab that is asleep. */
class Channel {
  waiting = [];
  constructor() {
    channels.push(this);
  }
  postMessage(data) {
    for (const other of channels) if (other !== this) other.waiting.push(data);
  }
}

function newBrowser() {
  channels = [];
  let time = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (time += 10));
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('BroadcastChannel', Channel);
  vi.stubGlobal('history', { replaceState() {} });
}
beforeEach(newBrowser);
afterEach(() => vi.restoreAllMocks());

async function openTab(address = '#/test') {
  vi.resetModules();
  const tab = {
    ...(await import('./records.ts')),
    ...(await import('./saved.ts')),
    ...(await import('./folders.ts')),
    ...(await import('./route.ts')),
    ...(await import('./undo.ts')),
    ...(await import('./form.ts')),
    ...(await import('./backup.ts')),
  };
  const channel = channels.at(-1);
  tab.onClearedElsewhere = vi.fn();
  await tab.openRecords({
    onConflict: tab.keepOtherTabsVersion,
    onClearedElsewhere: tab.onClearedElsewhere,
  });
  const notes = new tab.Form({
    name: 'test/notes',
    noun: 'note',
    example: () => ({ title: '', text: '' }),
  });
  Object.assign(tab, {
    notes,
    go(to) {
      tab.readAddress(to);
      const { link } = tab.route.value;
      if (link) notes.bring(link);
      notes.show(notes.shown);
    },
    address: () => tab.addressOf(tab.route.value),
    texts: () => notes.all.map(({ value }) => value.text),
    undo() {
      const owners = [notes.shown.folder, 'test/notes'];
      const offer = tab.undoOffers.value.findLast(
        ({ owner, undo }) => undo && owners.includes(owner),
      );
      tab.withdrawOffers(offer);
      offer?.undo();
      return offer;
    },
    async wake() {
      for (const data of channel.waiting.splice(0)) channel.onmessage({ data });
      await tab.refreshRecords([]);
    },
    async reloaded() {
      await tab.areRecordsStored();
      return openTab(tab.address());
    },
  });
  tab.go(address);
  return tab;
}

const LINK = '#/test?text=sent';

test('a link is listed once it is changed, and leads back there, as does a bookmark', async () => {
  const tab = await openTab(LINK);
  const bookmark = tab.address();
  expect(bookmark).not.toContain('sent');
  expect([tab.notes.value.text, tab.texts()]).toEqual(['sent', []]);
  expect(tab.formatBackup()).not.toContain('sent');

  const later = await tab.reloaded();
  later.notes.set({ text: 'sent and changed' });
  await later.areRecordsStored();
  for (const address of [LINK, bookmark])
    expect((await openTab(address)).notes.value.text).toBe('sent and changed');
  later.notes.shown.startAgain();
  expect(later.notes.value.text).toBe('sent');
  later.undo();
  expect(later.texts()).toEqual(['sent and changed']);
});

test('a bare route opens the latest of one’s own, however many links came after', async () => {
  const tab = await openTab();
  tab.notes.set({ text: 'older' });
  tab.notes.add({ title: '', text: 'mine' });
  for (let link = 0; link < 40; link++) {
    tab.go(`#/test?text=${link}`);
    tab.notes.set({ title: 'changed' });
  }
  await tab.areRecordsStored();
  const other = await openTab();
  expect([other.notes.value.text, other.notes.shown.name, other.notes.all.length]).toEqual([
    'mine',
    'My note 2',
    42,
  ]);
});

test('Undo spares later changes, or keeps them as another document', async () => {
  const tab = await openTab();
  tab.notes.set({ text: 'first' });
  tab.notes.replace('Replaced.', { text: 'second' });
  tab.notes.set({ title: 'Later' });
  tab.undo();
  expect(tab.notes.all.map(({ value }) => value)).toEqual([{ title: 'Later', text: 'first' }]);

  tab.notes.replace('Replaced.', { text: 'second' });
  tab.notes.set({ text: 'second, and more' });
  tab.undo();
  expect(tab.texts()).toEqual(['first', 'second, and more']);
});

test('a removed document comes back with its parts, beside one that has taken its place', async () => {
  const tab = await openTab();
  tab.notes.set({ text: 'removed' });
  tab.writeRecord(`${tab.notes.shown.folder}part`, '{}');
  tab.notes.remove(tab.notes.shown);
  expect(tab.keysUnder('documents/')).toEqual([]);
  tab.notes.set({ text: 'new' });
  tab.undo();
  expect(tab.notes.all.map((each) => [each.value.text, each.partsUnder('part')])).toEqual([
    ['new', []],
    ['removed', ['part']],
  ]);
});

test('a tab that has missed a change writes over nothing', async () => {
  const [one, asleep] = [await openTab(), await openTab()];
  one.notes.set({ text: 'start' });
  await one.areRecordsStored();
  await asleep.wake();
  one.notes.set({ text: 'one' });
  await one.areRecordsStored();
  asleep.notes.set({ title: 'Two' });
  await asleep.areRecordsStored();
  expect(asleep.notes.value).toEqual({ title: 'Two', text: 'one' });

  one.notes.set({ title: 'One' });
  expect((await one.reloaded()).notes.all.map(({ value }) => value.title)).toEqual(['One', 'Two']);
});

test('a refused write is told of, and is made when there is room again', async () => {
  const tab = await openTab();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  tab.notes.set({ text: 'refused' });
  expect([await tab.areRecordsStored(), tab.hasUnsavedWork.value]).toEqual([false, true]);
  expect(tab.formatBackup()).toContain('refused');
  full.mockRestore();
  tab.notes.add({ title: '', text: 'taken' });
  expect((await tab.reloaded()).texts()).toEqual(['taken', 'refused']);
  expect(tab.hasUnsavedWork.value).toBe(false);
});

test('a record from a newer Parlour is left as it is', async () => {
  const tab = await openTab();
  const key = `${tab.notes.shown.folder}value`;
  tab.writeRecord(key, '{"version":2}');
  const later = await tab.reloaded();
  later.notes.set({ text: 'in its place' });
  expect((await later.reloaded()).readRecord(key)).toBe('{"version":2}');
  expect([later.hasUnreadableSave.value, later.hasUnsavedWork.value]).toEqual([true, true]);
});

test('a file adds to what is here, and adds nothing the second time', async () => {
  const home = await openTab(LINK);
  home.notes.set({ text: 'at home' });
  const { saves } = home.parseBackup(home.formatBackup());
  await home.areRecordsStored();
  home.notes.set({ text: 'at school' });
  for (let time = 0; time < 2; time++) home.addRecords(saves);
  home.go(LINK);
  expect([home.notes.value.text, home.texts()]).toEqual(['at school', ['at school', 'at home']]);
});

test('clearing reaches storage and the other tabs', async () => {
  const [one, other] = [await openTab(), await openTab()];
  one.notes.set({ text: 'private' });
  await one.clearRecords();
  await other.wake();
  expect(other.onClearedElsewhere).toHaveBeenCalled();
  expect([one.keysUnder(''), (await openTab()).keysUnder('')]).toEqual([[], []]);
});

const ACTIONS = [
  'type',
  'type',
  'title',
  'replace',
  'link',
  'bare',
  'new',
  'remove',
  'undo',
  'undo',
  'reload',
  'wake',
];
const step = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(1), fc.nat(2));

test('no sequence loses what was not removed on purpose', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 40, size: 'max' }),
    async (steps) => {
      newBrowser();
      const tabs = [await openTab(), await openTab()];
      const expected = new Set();
      const marksIn = (value) => JSON.stringify(value).match(/<\d+>/g) ?? [];
      /** What each offer of Undo promises to bring back, and to take away. */
      const promises = new Map();

      for (const [number, [action, which, link]] of steps.entries()) {
        const tab = tabs[which];
        const { notes } = tab;
        const mark = `<${number}>`;
        const destroy = (gone, added, change) => {
          change();
          for (const each of gone) expected.delete(each);
          promises.set(tab.undoOffers.value.at(-1), { gone, added });
        };
        if (action === 'type')
          notes.set({ text: `${notes.value.text}${link ? '\n' : ' '}${mark}` });
        if (action === 'title') notes.set({ title: notes.value.title + mark });
        if (action === 'replace')
          destroy(marksIn(notes.value.text), [mark], () => notes.replace('', { text: mark }));
        if (action === 'remove' && notes.shown.exists)
          destroy(marksIn(notes.value), [], () => notes.remove(notes.shown));
        if (['type', 'title', 'replace'].includes(action)) expected.add(mark);
        if (action === 'link') tab.go(`#/test?text=link${link}`);
        if (action === 'bare') tab.go('#/test');
        if (action === 'new') notes.add();
        if (action === 'reload') tabs[which] = await tab.reloaded();
        if (action === 'wake') await tab.wake();
        if (action === 'undo') {
          const { gone = [], added = [] } = promises.get(tab.undo()) ?? {};
          for (const each of gone) expected.add(each);
          for (const each of added) expected.delete(each);
        }
        await tab.areRecordsStored();
      }
      expect(marksIn((await openTab()).notes.all.map(({ value }) => value))).toEqual(
        expect.arrayContaining([...expected]),
      );
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
});
