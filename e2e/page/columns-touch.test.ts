import { describe, expect, test } from 'vitest';
import { formatField } from '../../src/programs/columns/engine/format-field.ts';
import { newGame, play } from '../../src/programs/columns/engine/game.ts';
import { MODE_NAMES } from '../../src/programs/columns/engine/modes.ts';
import { PHONE, fillStorage, press, useBrowser } from '../support/browser.ts';

const open = useBrowser();
const screenOf = (width, height) => ({ ...PHONE, viewport: { width, height } });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const scrolled = (page) => page.evaluate(() => scrollY);
const FIRST = newGame({ mode: 'arcade', seed: 1, level: 0 });

function expectMoves(page, ...moves) {
  return expect
    .poll(() => page.getByTestId('field').textContent())
    .toBe(formatField(moves.reduce(play, FIRST).field));
}

async function startArcade(device = PHONE) {
  const page = await open('#/columns?mode=arcade&seed=1', { stopClock: true, ...device });
  await press(page, 'Start');
  const chrome = await page.context().newCDPSession(page);
  const canvas = await page.locator('canvas').boundingBox();
  const cell = canvas.width / 6;

  /** A point that is so many cells from the top left of the canvas. */
  const at = (across, down, id = 0) => ({
    x: canvas.x + across * cell,
    y: canvas.y + down * cell,
    id,
  });
  const touch = (type, ...touchPoints) =>
    chrome.send('Input.dispatchTouchEvent', { type, touchPoints });

  /** One finger goes from corner to corner in small steps, as a real one does. */
  async function swipe(from, ...corners) {
    await touch('touchStart', from);
    for (const to of corners) {
      for (let step = 1; step <= 8; step++) {
        const between = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 8;
        await touch('touchMove', { x: between('x'), y: between('y'), id: 0 });
      }
      from = to;
    }
    await touch('touchEnd');
  }
  return { page, cell, at, touch, swipe };
}

test('a tap on Pause just after a flick is heard', async () => {
  const page = await open('#/columns?mode=arcade&seed=1', PHONE);
  await press(page, 'Start');
  const chrome = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    chrome.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [board, pause] = [
    await page.locator('canvas').boundingBox(),
    await button(page, 'Pause').boundingBox(),
  ];
  await page.screenshot(); // Touches follow what was last painted.
  await touch('touchStart', { x: board.x + 60, y: board.y + 60 });
  for (let step = 1; step <= 6; step++)
    await touch('touchMove', { x: board.x + 60, y: board.y + 60 + 40 * step });
  await touch('touchEnd');
  await touch('touchStart', { x: pause.x + 20, y: pause.y + 20 });
  await touch('touchEnd');
  await button(page, 'Resume').waitFor({ timeout: 5000 });
});

test('no notice pushes the pad off the screen', async () => {
  const page = await open('#/columns?mode=nonsense', {
    ...PHONE,
    stopClock: true,
    prepare: fillStorage,
  });
  await press(page, 'Start');
  await expect.poll(() => page.getByRole('alert').count()).toBe(2);
  const { y, height } = await button(page, 'Drop').boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
});

describe('scrolling', () => {
  test.each([
    ['the masthead', PHONE, { x: 250, y: 48 }],
    ['the margin', PHONE, { x: 4, y: 400 }],
    ['the space under the score', PHONE, { x: 300, y: 530 }],
    ['the space over the pad', screenOf(844, 340), { x: 100, y: 120 }],
  ])('a swipe from %s scrolls the page only in a pause', async (_, device, from) => {
    const { page, swipe } = await startArcade(device);
    await swipe(from, { ...from, y: 2 });
    expect(await scrolled(page)).toBe(0);
    await page.keyboard.press('p');
    await page.screenshot(); // Touches follow what was last painted.
    await swipe(from, { ...from, y: 2 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  });

  test('the page scrolls again when the game is over', async () => {
    const { page, swipe } = await startArcade();
    await press(page, 'Pause', 'End game');
    await swipe({ x: 4, y: 400 }, { x: 4, y: 200 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  });
});

describe('a stroke takes its stronger direction', () => {
  test('a slanted flick drops straight', async () => {
    const { page, at, swipe } = await startArcade();
    await swipe(at(1, 4), at(4, 8));
    await expectMoves(page, 'hardDrop');
  });

  test('so does one that hooks at its end', async () => {
    const { page, at, swipe } = await startArcade();
    await swipe(at(1, 4), at(1, 8), at(3, 8.5));
    await expectMoves(page, 'hardDrop');
  });

  test('a slanted swipe across does not drop', async () => {
    const { page, at, swipe } = await startArcade();
    await swipe(at(1, 4), at(4, 6.5));
    await expectMoves(page, 'right', 'right', 'right');
  });

  test('a slow drag goes down, and can then turn to steer', async () => {
    const { page, at, touch } = await startArcade();
    await touch('touchStart', at(1, 4));
    await page.clock.runFor(300);
    for (const point of [at(2, 5.6), at(3, 7.2), at(2, 7.2)]) await touch('touchMove', point);
    await touch('touchEnd');
    await expectMoves(page, 'softDrop', 'softDrop', 'softDrop', 'left');
  });
});

describe('a second finger', () => {
  test('does not disturb a swipe', async () => {
    const { page, at, touch } = await startArcade();
    await touch('touchStart', at(1, 4));
    await touch('touchMove', at(2, 4));
    await touch('touchStart', at(2, 4), at(5, 9, 1));
    await touch('touchMove', at(2, 4), at(5, 12, 1));
    await touch('touchEnd', at(5, 12, 1));
    await touch('touchMove', at(3, 4));
    await touch('touchEnd');
    await expectMoves(page, 'right', 'right');
  });

  test('does not let go of a held button', async () => {
    const { page, touch } = await startArcade();
    const { x, y } = await button(page, 'Down').boundingBox();
    const [first, second] = [0, 1].map((id) => ({ x: x + 10 + 20 * id, y: y + 20, id }));
    await touch('touchStart', first);
    await touch('touchStart', first, second);
    await touch('touchEnd', second);
    await page.clock.runFor(230);
    await touch('touchEnd');
    await page.clock.runFor(200);
    await expectMoves(page, 'softDrop', 'softDrop', 'softDrop');
  });
});

describe.each([
  [844, 340],
  [667, 375],
  [568, 320],
  [360, 640],
  [360, 560],
  [1280, 720],
])('at %i by %i', (width, height) => {
  /** The texts of those that are cut off by the screen or by what holds them. */
  const cutOff = (locator) =>
    locator.evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          return [top + 2, top + height - 2].some(
            (y) => !element.contains(document.elementFromPoint(left + width / 2, y)),
          );
        })
        .map((element) => element.ariaLabel ?? element.textContent),
    );

  test('every mode shows its choices and Start, and then its figures and buttons', async () => {
    const page = await open('#/columns', { stopClock: true, ...screenOf(width, height) });
    for (const mode of MODE_NAMES) {
      await page.getByLabel('Mode').selectOption(mode);
      expect(await cutOff(page.locator('.overlay > *')), mode).toEqual([]);
      await page.locator('.overlay .primary').click();
      expect(await cutOff(page.locator(':is(.figures, .pad) :is(dd, button)')), mode).toEqual([]);
      await press(page, 'Pause', 'End game');
    }
  });

  test('a swipe from the edge of the board steers cell by cell', async () => {
    const { page, cell, swipe } = await startArcade(screenOf(width, height));
    const { x, y } = await page.getByRole('application').boundingBox();
    await swipe({ x: x + 1, y: y + 100 }, { x: x + 1 + 2 * cell, y: y + 100 });
    await expectMoves(page, 'right', 'right');
  });
});

describe('Space during play', () => {
  const helpIsOpen = (page) => page.locator('details').evaluate((details) => details.open);

  test('rotates after a click on the help', async () => {
    const { page } = await startArcade({});
    await page.getByText('How to play').click();
    await page.keyboard.press('Space');
    await expectMoves(page, 'rotate');
    expect(await helpIsOpen(page)).toBe(false);
  });

  test('rotates after a click on a button that had the focus', async () => {
    const { page } = await startArcade({});
    await button(page, 'Mute').focus();
    await press(page, 'Mute');
    await page.keyboard.press('Space');
    await expectMoves(page, 'rotate');
    expect(await button(page, 'Unmute').count()).toBe(1);
  });

  test('works a control that was reached with Tab', async () => {
    const { page } = await startArcade({});
    await page.getByText('How to play').click();
    do await page.keyboard.press('Tab');
    while (!(await page.locator('summary:focus').count()));
    await page.keyboard.press('Space');
    expect(await helpIsOpen(page)).toBe(true);
    await expectMoves(page);
  });
});
