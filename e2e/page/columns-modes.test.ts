import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  PHONE,
  downloadBy,
  expectAccessible,
  fillStorage,
  useBrowser,
} from '../support/browser.ts';
import { CASES, fileWith, json } from '../support/command.ts';

const open = useBrowser();
const fixture = (name) => readFileSync(join(CASES, 'columns-replays', name), 'utf8').trim();
const fieldOf = (page) => page.getByTestId('field').textContent();
const fallerColumn = async (page) => /\|( *)\[/.exec(await fieldOf(page))[1].length / 3 + 1;
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const scores = (page) => page.locator('.scores li').allTextContents();

/** A seed whose first faller is three of a colour. */
const SCORES_AT_ONCE = 119;

async function startArcade(options = {}) {
  const page = await open('#/columns?mode=arcade&seed=1', { stopClock: true, ...options });
  await press(page, 'Start');
  return page;
}

async function dropUntilOver(page, drop = () => page.keyboard.press('ArrowUp')) {
  while (!(await page.locator('.overlay').count())) {
    await drop();
    await page.clock.fastForward(450);
  }
}

test('a held key repeats outside Classic, until it is let go', async () => {
  const page = await startArcade();
  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(180);
  await page.keyboard.up('ArrowRight');
  await page.clock.runFor(300);
  expect(await fallerColumn(page)).toBe(5);
});

test('a game by touch reaches the high scores, marked if it took a hint', async () => {
  const page = await startArcade(PHONE);
  // Before the swipes, because Chromium takes a tap just after one as the end of its fling.
  await page.getByRole('button', { name: 'Hint' }).tap();
  await page.getByRole('button', { name: 'Hint ✓' }).waitFor();
  const chrome = await page.context().newCDPSession(page);
  async function swipe(...points) {
    for (const [n, [x, y]] of points.entries()) {
      await chrome.send('Input.dispatchTouchEvent', {
        type: n ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y }],
      });
    }
    await chrome.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipe([60, 400], [90, 400], [122, 402]);
  await expect.poll(() => fallerColumn(page)).toBe(5);
  await swipe([100, 450], [100, 300], [100, 150]);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await dropUntilOver(page, () => page.getByRole('button', { name: 'Drop' }).tap());
  const { score, hinted } = json(['columns', 'replay', await downloadBy(page, /^Save$/)]);
  expect(hinted).toBe(true);
  await page.reload();
  expect(await scores(page)).toEqual([expect.stringMatching(`^${score}.*hinted`)]);
});

test('a game that is ended in a pause keeps its score and its replay', async () => {
  const page = await startArcade();
  await page.keyboard.press('h');
  expect(await page.getByRole('status').first().textContent()).toMatch(/From the top: \w+ \w+, /);
  await page.goto(`${page.url().split('#')[0]}#/columns?mode=arcade&seed=${SCORES_AT_ONCE}`);
  await press(page, 'Start');
  await page.keyboard.press('ArrowUp');
  await page.clock.runFor(1000);
  await press(page, 'Pause');
  await press(page, 'End game');
  expect(await scores(page)).toEqual([expect.stringMatching(/^30/)]);
  expect(json(['columns', 'replay', await downloadBy(page, 'Save')]).score).toBe(30);
  await press(page, 'Play again');
  expect(await page.getByRole('definition').first().textContent()).toBe('0');
});

test('a link deals the same jewels again, and undoing an older end keeps a later score', async () => {
  const page = await open(`#/columns?mode=arcade&seed=${SCORES_AT_ONCE}`, { stopClock: true });
  await press(page, 'Start');
  await page.keyboard.press('ArrowUp');
  await page.clock.runFor(1000);
  for (const name of ['Pause', 'End game', 'Play again']) await press(page, name);
  await dropUntilOver(page);
  const [later] = await scores(page);
  expect(await downloadBy(page, /^Save$/)).toContain(`arcade-${SCORES_AT_ONCE}.json`);
  for (const name of ['Undo', 'Dismiss', 'Undo']) await press(page, name);
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  expect(await scores(page)).toEqual([later]);
});

test('a gamepad starts and steers', async () => {
  const prepare = () => {
    window.pad = { axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
  };
  const page = await open('#/columns?mode=arcade', { stopClock: true, prepare });
  for (const button of [9, 14]) {
    await page.evaluate((n) => (window.pad.buttons = { [n]: { pressed: true } }), button);
    await page.clock.runFor(50);
  }
  expect(await fallerColumn(page)).toBe(2);
});

test('a hidden tab pauses the game', async () => {
  const page = await startArcade();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const field = await fieldOf(page);
  await page.clock.fastForward(60_000);
  expect(await fieldOf(page)).toBe(field);
  expect(await page.getByRole('heading', { name: 'Paused' }).count()).toBe(1);
});

test('sound starts only after a gesture, and can be muted', async () => {
  const prepare = () => {
    window.heard = { contexts: 0, notes: 0 };
    window.AudioContext = class extends AudioContext {
      number = ++window.heard.contexts;
      state = 'running';
    };
    OscillatorNode.prototype.start = () => window.heard.notes++;
    OscillatorNode.prototype.stop = () => undefined;
  };
  const page = await open('#/columns?mode=arcade', { stopClock: true, prepare });
  expect(await page.evaluate('heard')).toEqual({ contexts: 0, notes: 0 });
  for (const key of ['Enter', 'Space', 'm', 'Space']) await page.keyboard.press(key);
  expect(await page.evaluate('heard')).toEqual({ contexts: 1, notes: 1 });
});

test('with storage full the game runs, and says so', async () => {
  const page = await startArcade({ prepare: fillStorage });
  await dropUntilOver(page);
  expect(await page.getByRole('alert').textContent()).toContain('full or blocked');
});

test('scores of version 1 open, with their replays, and a bad replay leaves them alone', async () => {
  const page = await open('#/columns?mode=arcade', { stopClock: true });
  const saved = fixture('scores-1.json');
  await page.evaluate((text) => localStorage.setItem('parlour/columns/scores/arcade', text), saved);
  await page.reload();
  await page
    .getByLabel('Open a replay')
    .setInputFiles(fileWith('a.json', fixture('arcade.json').slice(0, 99)));
  expect(await page.getByRole('alert').textContent()).toContain('cut short');

  await page.getByRole('button', { name: 'Watch the game' }).click();
  await page.clock.runFor(2000);
  expect(await fieldOf(page)).toMatch(/[S-Z]/);
  await page.reload();
  await page.getByRole('button', { name: 'Watch the game' }).waitFor();
});

test('a link of version 1 is watched with step and speed, to the same score', async () => {
  const page = await open(fixture('link-1.txt'), { stopClock: true });
  const first = await fieldOf(page);
  for (let steps = 0; steps < 3; steps++) await press(page, 'Step');
  expect(await fieldOf(page)).not.toBe(first);
  for (const name of ['Speed 1×', 'Speed 2×', 'Speed 4×', 'Play']) await press(page, name);
  await page.clock.runFor(8000);
  const { score } = JSON.parse(fixture('results.json'))['flash.json'];
  expect(await page.getByRole('status').first().textContent()).toBe(
    `You cleared it. Score ${score.toLocaleString('en')}.`,
  );

  await press(page, 'Share');
  expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).toContain(
    fixture('link-1.txt'),
  );
});

test('it plays itself, accessibly, on a canvas as fine as the screen', async () => {
  const page = await open('#/columns?mode=time-trial', { ...PHONE, deviceScaleFactor: 3 });
  await press(page, 'Watch it play itself');
  await expect.poll(() => fieldOf(page)).toMatch(/ [S-Z] /);
  await press(page, 'Pause');
  await expectAccessible(page);
  expect(await page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(
    3,
  );
});
