import { readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../scripts/chromium.js';
import { formatBook, parseBook } from '../src/course/markbook/book-file.ts';
import { cipherPrograms, classFolder } from './marking.ts';
import {
  PAGE,
  PARLOUR,
  formatTime,
  percentile,
  race,
  scratchFile,
  type Job,
  type Row,
} from './measure.ts';

/** The cipher programs, marked once and handed in again and again, each time with a function of its own. */
function bookOf(size: number): string {
  const programs = cipherPrograms();
  const seed = `${scratchFile(`seed-${size}`)}.json`;
  race(
    [
      {
        command: [
          ...PARLOUR,
          'mark',
          'cipher',
          classFolder(programs.length, programs),
          '--markbook',
          seed,
        ],
        check: Boolean,
      },
    ],
    1,
  );
  const book = parseBook(readFileSync(seed, 'utf8'));
  const rows = Array.from({ length: size }, (_, number) => {
    const row = book.rows[number % book.rows.length]!;
    const own = `\ndef own(x):\n    return x * ${number % 97} + len(str(x + ${number % 89})) - ${number}\n`;
    const files = row.work.files.map((file) => ({ ...file, contents: file.contents! + own }));
    return {
      ...row,
      work: { ...row.work, name: `Student ${number}`, files, checksum: String(number) },
    };
  });
  writeFileSync(seed, formatBook({ ...book, rows }).join(''));
  return seed;
}

function comparing(book: string): Job {
  return {
    command: [...PARLOUR, 'markbook', book, '--json'],
    check: (output) => output.includes('"similarity"'),
  };
}

export async function* markBook(): AsyncGenerator<Row> {
  const [small, large] = [bookOf(300), bookOf(2000)];
  const [few = NaN, many = NaN] = race([comparing(small), comparing(large)], 1);
  yield {
    job: 'Similar work among 2,000',
    ours: formatTime(many),
    peer: `among 300: ${formatTime(few)}`,
    ratio: (many / few).toFixed(1),
  };

  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${PAGE}#/cipher?tab=teach`);
  await page.evaluate(`{
    const file = new File([${JSON.stringify(readFileSync(large, 'utf8'))}], 'book.json');
    window.showOpenFilePicker = () => [{ name: file.name, getFile: async () => file }];
  }`);
  const button = page.getByRole('button', { name: 'Open a mark book' });
  await button.waitFor();
  const started = performance.now();
  await button.click();
  await page.locator('.marks tbody th').first().waitFor();
  yield { job: 'Teach opens 2,000', ours: formatTime(performance.now() - started) };

  const frames = (step: string): Promise<number[]> =>
    page.evaluate(`(async () => {
      const times = [];
      for (let turn = 0; turn < 60; turn++) {
        const started = performance.now();
        ${step};
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - started);
      }
      return times;
    })()`);
  await page.locator('.marks').scrollIntoViewIfNeeded();
  const scrolling = await frames("document.querySelector('.marks').parentElement.scrollTop += 90");
  const sorting = await frames(
    "document.querySelectorAll('.marks thead button')[turn % 3].click()",
  );
  yield {
    job: 'A frame of scrolling them, 95th percentile',
    ours: formatTime(percentile(scrolling, 0.95)),
  };
  yield { job: 'Sorting them, 95th percentile', ours: formatTime(percentile(sorting, 0.95)) };
  await browser.close();
}
