/** The programs of `students.test.ts` get the same marks in the page as from the command. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { press, useBrowser } from '../support/browser.ts';
import { PROGRAMS } from '../support/command.ts';
import { STUDENTS, labelledFailures } from '../support/course.ts';

const open = useBrowser();

test.each(PROGRAMS)('%s', { timeout: 600_000 }, async (name) => {
  const page = await open(`#/${name}?tab=write`);
  for (const file of readdirSync(join(STUDENTS, name)).filter((each) => each.endsWith('.py'))) {
    const path = join(STUDENTS, name, file);
    await page.getByLabel('Open file').setInputFiles(path);
    await expect.poll(() => page.getByLabel('Open file').inputValue()).toBe('');
    await press(page, 'Check');
    await page.locator('.check-results strong').waitFor({ timeout: 300_000 });
    expect(
      await page.locator('.check-results :is(.failed, .blocked, .unread) code').allInnerTexts(),
      file,
    ).toEqual(labelledFailures(path));
  }
});
