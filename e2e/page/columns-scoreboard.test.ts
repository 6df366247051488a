import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VIEW_SIZE, drawView } from '../../src/programs/columns/cli/terminal-view.ts';
import { newGame } from '../../src/programs/columns/engine/game.ts';
import { RecordedGame } from '../../src/programs/columns/engine/replay/recorded-game.ts';
import { figuresOf } from '../../src/programs/columns/live/figures.ts';
import { RealTimeGame } from '../../src/programs/columns/live/real-time-game.ts';
import { press, shows, useBrowser } from '../support/browser.ts';
import { CASES } from '../support/command.ts';

const open = useBrowser();
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();

test('the clock of a finished Flash shows the seconds that were paid for', async () => {
  const link = readFileSync(join(CASES, 'columns-replays/link-1.txt'), 'utf8').trim();
  const page = await open(link, { stopClock: true });
  await press(page, 'Play');
  await page.clock.runFor(20_000);
  await shows(page, 'You cleared it');
  const [minutes, seconds] = (await figure(page, 'Time')).split(':').map(Number);
  const score = Number((await figure(page, 'Score')).replace(',', ''));
  const pointsForClears = 390;
  expect(score).toBe(pointsForClears + 50 * (60 * minutes + seconds));
});

test('the clock starts full, and reaches zero only when the time is up', () => {
  const game = newGame({ mode: 'flash', seed: 1, level: 0 });
  const clockAt = (time) => new Map(figuresOf({ ...game, time })).get('Time');
  const times = [0, 999, 1000, 239_999, 240_000];
  expect(times.map(clockAt)).toEqual(['4:00', '4:00', '3:59', '0:01', '0:00']);
});

test.each([
  ['classic', ['Score', 'Jewels']],
  ['arcade', ['Score', 'Level', 'Jewels']],
  ['flash', ['Score', 'Time', 'Level', 'Jewels']],
  ['time-trial', ['Score', 'Time', 'Level', 'Jewels']],
])('%s shows %j, in the page and in the terminal', async (mode, names) => {
  const page = await open(`#/columns?mode=${mode}`, { stopClock: true });
  await press(page, 'Start');
  expect(await page.getByRole('term').allTextContents()).toEqual(names);

  const recorded = new RecordedGame({ mode, seed: 1, level: 0 });
  const view = drawView(new RealTimeGame(recorded, () => undefined));
  expect(view).toHaveLength(VIEW_SIZE.rows);
  for (const text of [...names, 'Q quit']) expect(view.join('\n')).toContain(text);
});
