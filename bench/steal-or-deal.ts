import { launchChromium } from '../scripts/chromium.js';
import { STRATEGIES } from '../src/programs/steal-or-deal/engine/strategies/built-in.ts';
import type { TournamentResult } from '../src/programs/steal-or-deal/engine/index.ts';
import {
  PAGE,
  PARLOUR,
  PYTHON,
  compare,
  formatTime,
  peakMemory,
  percentile,
  type Job,
  type Row,
} from './measure.ts';

const IDS = STRATEGIES.filter(({ usesChance }) => !usesChance).map(({ id }) => id);
const ROUNDS = 200 * 1000 * ((IDS.length * (IDS.length + 1)) / 2);

const BARE_LOOP = `
import random
def play(rounds):
    r = random.random
    a = b = t = 0
    for _ in range(rounds):
        a, b = b ^ (r() < .05), a ^ (r() < .05); t += a
    return t
print(play(${ROUNDS}))`;

/** Moves the slider, and gives the time until the next frame has been drawn. */
const dragTo = (noise: number): string => `new Promise((resolve, reject) => {
  const slider = document.querySelector('[type=range]');
  const table = () => document.querySelector('.heat-map').textContent;
  const [before, started] = [table(), performance.now()];
  slider.value = ${noise};
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  requestAnimationFrame(() => setTimeout(() => {
    const spent = performance.now() - started;
    table() === before ? reject(new Error('The table did not follow.')) : resolve(spent);
  }));
})`;

function noisy(repetitions: number): Job {
  const flags = `--strategies ${IDS.join()} --noise 0.05 --repetitions ${repetitions} --json`;
  return {
    command: [...PARLOUR, 'steal-or-deal', 'tournament', ...flags.split(' ')],
    // Two dealers each get 50 × 0.95² + 100 × 0.05 × 0.95 from a round.
    check: (output) =>
      Math.abs((JSON.parse(output) as TournamentResult).scores[0]![0]! - 9975) < 30,
  };
}

export async function* tournament(): AsyncGenerator<Row> {
  const loop: Job = {
    command: [PYTHON, '-c', BARE_LOOP],
    check: (output) => Math.abs(Number(output) / ROUNDS - 0.5) < 0.01,
  };
  yield compare(
    'A noisy tournament of 60 million rounds',
    noisy(1000),
    'a bare Python loop',
    loop,
    3,
  );
  yield { job: 'Ten times the repetitions', ours: '', memory: peakMemory(noisy(10_000)) };

  const of1980: Job = {
    command: [
      ...PARLOUR,
      'steal-or-deal',
      'tournament',
      ...'--field axelrod-1980 --repetitions 1000 --json'.split(' '),
    ],
    check: (output) => (JSON.parse(output) as TournamentResult).ranking.length === 15,
  };
  yield compare(
    'The tournament of 1980, a thousand times',
    of1980,
    'the first row',
    noisy(1000),
    3,
  );

  const browser = await launchChromium();
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto(`${PAGE}#/steal-or-deal?tab=tournament`);
  const times = [];
  for (let step = 1; step <= 40; step++)
    times.push(await page.evaluate<number>(dragTo(step / 200)));
  await browser.close();
  yield {
    job: 'The page’s tournament follows the noise slider',
    ours: `median ${formatTime(percentile(times, 0.5))}, longest ${formatTime(percentile(times, 1))}`,
  };
}
