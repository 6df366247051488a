import { expect, test } from 'vitest';
import { formatField } from '../../src/programs/columns/engine/format-field.ts';
import { newGame, play, wait } from '../../src/programs/columns/engine/game.ts';
import { PHONE, downloadBy, useBrowser } from '../support/browser.ts';
import { json } from '../support/command.ts';

const open = useBrowser();
const fieldOf = (page) => page.getByTestId('field').textContent();
const classic = (seed) => newGame({ mode: 'classic', seed, level: 0 });
const step = (game, move) => (move === 'tick' ? wait(game, game.nextTickAt) : play(game, move));
const after = (seed, ...moves) => formatField(moves.reduce(step, classic(seed)).field);

async function startGame(seed) {
  const page = await open(`#/columns?seed=${seed}`, { stopClock: true });
  await page.keyboard.press('Enter');
  return page;
}

test('it waits on an empty field of 13 by 6, and Start moves the focus to the board', async () => {
  const page = await open('#/columns?seed=1', { stopClock: true });
  await page.clock.runFor(3000);
  expect(await fieldOf(page)).toBe(`|${' '.repeat(18)}|\n`.repeat(13) + ` ${'-'.repeat(18)} `);
  await page.getByRole('button', { name: 'Start' }).click();
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Columns board');
  expect(await fieldOf(page)).toBe(after(1));
});

test('it ticks once a second, whatever the keys do', async () => {
  const page = await startGame(1);
  await page.clock.runFor(500);
  await page.keyboard.press('Space');
  await page.clock.runFor(499);
  expect(await fieldOf(page)).toBe(after(1, 'rotate'));
  await page.clock.runFor(1);
  expect(await fieldOf(page)).toBe(after(1, 'rotate', 'tick'));
});

test('a held key acts once', async () => {
  const page = await startGame(1);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Space');
  expect(await fieldOf(page)).toBe(after(1, 'rotate'));
});

test('P stops the clock and the keys', async () => {
  const page = await startGame(1);
  await page.keyboard.press('p');
  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(3000);
  expect(await fieldOf(page)).toBe(after(1));
  await page.keyboard.press('p');
  await page.clock.runFor(1000);
  expect(await fieldOf(page)).toBe(after(1, 'tick'));
});

test('a game played to its end follows the engine at every step', async () => {
  const keys = { left: 'ArrowLeft', right: 'ArrowRight', rotate: 'Space', hardDrop: 'ArrowUp' };
  const turn = ['left', 'rotate', 'right', 'right', 'hardDrop', 'tick', 'tick'];
  const page = await startGame(4);
  let game = classic(4);
  for (let count = 0; !game.ending; count++) {
    const move = turn[count % turn.length];
    await (move === 'tick' ? page.clock.fastForward(1000) : page.keyboard.press(keys[move]));
    game = step(game, move);
    expect(await fieldOf(page)).toBe(formatField(game.field));
  }
  expect(game.score).toBeGreaterThan(0);
  expect(await page.getByRole('status').first().textContent()).toContain(
    `Game over. Score ${game.score}.`,
  );

  const saved = json(['columns', 'replay', await downloadBy(page, /^Save$/)]);
  expect(saved).toMatchObject({ score: game.score, ticks: game.ticks, over: true, hinted: false });
  await page.reload();
  expect(await page.locator('.scores strong').allTextContents()).toEqual([String(game.score)]);
});

test('the buttons play it on a phone', async () => {
  const page = await open('#/columns?seed=1', { ...PHONE, stopClock: true });
  for (const name of ['Start', 'Rotate', 'Drop']) {
    await page.getByRole('button', { name, exact: true }).tap();
  }
  expect(await fieldOf(page)).toBe(after(1, 'rotate', 'hardDrop'));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a damaged seed gets a message and a working game', async () => {
  const page = await open('#/columns?seed=soon', { stopClock: true });
  expect(await page.getByRole('alert').textContent()).toContain('"soon"');
  await page.keyboard.press('Enter');
  expect(await fieldOf(page)).toMatch(/\[[S-Z]\]/);
});
