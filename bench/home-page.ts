import { statSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.js';
import { PAGE, formatTime, percentile, scratchFile, type Row } from './measure.ts';

const LOADS = 15;
const SLOWDOWN = 4;

/** Notes when a frame with the cards in it has been drawn, and the page is free to answer. */
const WATCH = `window.usable = new Promise((resolve) => {
  const look = () =>
    document.querySelector('.card a')
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

async function load(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(WATCH);
  await page.goto(address);
  const milliseconds = await page.evaluate<number>('window.usable');
  await page.close();
  return milliseconds;
}

export async function* homePage(): AsyncGenerator<Row> {
  const browser = await launchChromium();
  const bare = `file://${scratchFile('bare.html', '<p class="card"><a href="#">Open</a>')}`;
  const [ours, peer]: [number[], number[]] = [[], []];
  while (ours.length < LOADS) {
    ours.push(await load(browser, PAGE));
    peer.push(await load(browser, bare));
  }
  await browser.close();
  const megabytes = (statSync(new URL(PAGE)).size / 1e6).toFixed(2);
  yield {
    job: `The page (${megabytes} MB) is usable, with the CPU slowed ${SLOWDOWN} times`,
    ours: formatTime(percentile(ours, 0.5)),
    peer: `a page of one link: ${formatTime(percentile(peer, 0.5))}`,
    ratio: (percentile(ours, 0.5) / percentile(peer, 0.5)).toFixed(2),
  };
}
