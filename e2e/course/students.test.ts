/** Programs in the styles of beginners. Models wrote them, and labelled them before any was checked. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROGRAMS } from '../support/command.ts';
import { STUDENTS, check, failed, labelledFailures } from '../support/course.ts';

describe.each(PROGRAMS)('%s', (name) => {
  test.each(readdirSync(join(STUDENTS, name)))(
    '%s fails just the parts that it should',
    async (file) => {
      const path = join(STUDENTS, name, file);
      const marks = await check(name, path);
      expect(failed(marks)).toEqual(labelledFailures(path));
      expect(marks.unread).toBe(0);
    },
  );
});
