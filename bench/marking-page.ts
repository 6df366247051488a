import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.js';
import { PROGRAMS, cipherPrograms, classFolder, marking } from './marking.ts';
import { PAGE, PARLOUR, formatTime, race, type Job, type Row } from './measure.ts';

const CLASS_SIZE = 30;
const PATIENCE = { timeout: 600_000 };

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function beside(job: string, ours: number, command: Job): Row {
  const [peer = NaN] = race([command], 1);
  return {
    job,
    ours: formatTime(ours),
    peer: `the command: ${formatTime(peer)}`,
    ratio: (ours / peer).toFixed(1),
  };
}

async function checking(page: Page, name: string, points: number): Promise<Row> {
  const solution = join(PROGRAMS, name, 'assignment/solution.py');
  await page.goto(`${PAGE}#/${name}?tab=write`);
  await page.getByLabel('Open file').setInputFiles(solution);
  await page.getByText('Your code was replaced.').waitFor();
  const ours = await timeOf(async () => {
    await page.getByRole('button', { name: 'Check' }).click();
    await page.getByText(`${points} of ${points}`, { exact: true }).waitFor(PATIENCE);
  });
  return beside(`Check, \`${name}\``, ours, {
    command: [...PARLOUR, 'check', name, solution],
    check: (output) => output.includes(`${points} of ${points}`),
  });
}

export async function* markingInThePage(): AsyncGenerator<Row> {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${PAGE}#/cipher?tab=write`);
  const loading = await timeOf(async () => {
    await page.getByText('Unpacking Python').waitFor();
    await page.getByText('Unpacking Python').waitFor({ state: 'detached', ...PATIENCE });
  });
  yield { job: 'Python is ready', ours: formatTime(loading) };
  for (const [name, points] of Object.entries({
    cipher: 30,
    'steal-or-deal': 60,
    'monty-hall': 30,
  })) {
    yield await checking(page, name, points);
  }

  await page.goto(`${PAGE}#/cipher?tab=teach`);
  const ours = await timeOf(async () => {
    await page
      .getByLabel('Choose a folder')
      .setInputFiles(classFolder(CLASS_SIZE, cipherPrograms()));
    await page.getByRole('button', { name: 'Use a passphrase' }).click();
    for (const label of ['Passphrase', 'The same again'])
      await page.getByLabel(label).fill('a benchmark');
    await page.keyboard.press('Enter');
    await page.getByText(`Marked ${CLASS_SIZE} of ${CLASS_SIZE}`).waitFor(PATIENCE);
  });
  await browser.close();
  yield beside(
    `Marking ${CLASS_SIZE} cipher programs`,
    ours,
    marking(CLASS_SIZE, cipherPrograms()),
  );
}
