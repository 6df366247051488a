import type { Page } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.js';
import { selfPlaying } from '../../src/programs/columns/engine/hint/autoplay.ts';
import { linkToReplay } from '../../src/programs/columns/web/links.ts';
import { PAGE, formatTime, percentile, type Row } from '../measure.ts';

const CHAIN = 5;
const CHAINS_WATCHED = 4;
const PRESSES = 20;

/** Adds up each frame's callbacks, with the timers and renders since the frame before. */
const TIME_SCRIPTS = `
  window.frames_ = [];
  let spent = 0, frame;
  for (const name of ['requestAnimationFrame', 'setTimeout', 'queueMicrotask']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((time) => {
      if (time !== undefined && time !== frame) {
        if (document.querySelector('.chain')) frames_.push(spent);
        [spent, frame] = [0, time];
      }
      const started = performance.now();
      callback(time);
      spent += performance.now() - started;
    }, ...rest);
  }`;

/** Presses a key, and tells whether the very next frame shows the faller in its new column. */
const showsNextFrame = (key: string, column: number): string => `new Promise((resolve) => {
  for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key: '${key}' }));
  requestAnimationFrame(() => {
    const canvas = document.querySelector('canvas');
    const cell = canvas.width / 6;
    const { data } = canvas.getContext('2d').getImageData(${column + 0.5} * cell, 0, 1, canvas.height);
    const middle = data.findIndex((value, n) => n % 4 < 3 && value > 200 && Math.abs(n / 4 - 2 * cell) > cell / 4);
    resolve(middle >= 0);
  });
})`;

/** A short game that ends in a long chain. */
function longChain(): string {
  for (let seed = 1; ; seed++) {
    const run = selfPlaying({ mode: 'flash', seed, level: 0 });
    while (!run.isFinished && run.game.fallers < 5 && run.game.chain < CHAIN) run.step();
    if (run.game.chain === CHAIN) return linkToReplay(run.recording);
  }
}

async function frameTimes(page: Page): Promise<number[]> {
  await page.addInitScript(TIME_SCRIPTS);
  await page.goto(PAGE + longChain());
  for (let watched = 0; watched < CHAINS_WATCHED; watched++) {
    await page.getByRole('button', { name: 'Watch', exact: true }).click();
    await page.waitForTimeout(1000);
    await page.waitForFunction("document.querySelector('.overlay')", undefined, { polling: 1000 });
  }
  return page.evaluate<number[]>('frames_');
}

async function promptPresses(page: Page): Promise<number> {
  await page.goto(`${PAGE}#/columns?mode=arcade&seed=1`);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(200);
  let prompt = 0;
  for (let press = 0; press < PRESSES; press++) {
    const script = press % 2 ? showsNextFrame('ArrowLeft', 2) : showsNextFrame('ArrowRight', 3);
    if (await page.evaluate<boolean>(script)) prompt++;
  }
  return prompt;
}

export async function* columnsPage(): AsyncGenerator<Row> {
  const browser = await launchChromium();
  const times = await frameTimes(await browser.newPage({ bypassCSP: true }));
  const [median, worst] = [0.5, 0.99].map((share) => formatTime(percentile(times, share)));
  yield {
    job: `Script time for a frame during a chain of ${CHAIN}`,
    ours: `${worst!} at the 99th percentile of ${times.length} frames; median ${median!}`,
  };
  yield {
    job: 'Key presses shown in the next frame',
    ours: `${await promptPresses(await browser.newPage({ bypassCSP: true }))} of ${PRESSES}`,
  };
  await browser.close();
}
