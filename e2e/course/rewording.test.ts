import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileWith, json } from '../support/command.ts';
import { folderWith, handout } from '../support/course.ts';
import { REWORDINGS } from '../support/rewordings.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PROGRAMS_OF_EACH = 24;
/** These make the runs quick. */
const SETTINGS = { 'monty-hall': { games: 2000 }, perfect: { limit: 1000 } };

test.each(Object.entries(REWORDINGS))(
  'rewording a right %s fails no part but exact',
  (name, wordings) => {
    const flags = [
      '--settings',
      fileWith('settings.json', JSON.stringify({ version: 1, ...SETTINGS[name] })),
    ];
    const solution = readFileSync(join(handout(name, flags), 'solution.py'), 'utf8');
    for (const piece of Object.keys(wordings)) expect(solution).toContain(piece);
    const choices = Object.entries(wordings).map(([piece, others]) =>
      fc.constantFrom(piece, ...others).map((chosen) => [piece, chosen]),
    );
    const programs = fc
      .sample(fc.noBias(fc.tuple(...choices)), PROGRAMS_OF_EACH)
      .map((changes) =>
        changes.reduce((code, [piece, chosen]) => code.replace(piece, () => chosen), solution),
      );

    const folder = folderWith(
      Object.fromEntries(programs.map((code, place) => [`${place}.py`, code])),
    );
    const { submissions } = json(['mark', name, folder, ...flags]);
    const having = (wanted) =>
      submissions.flatMap(({ name, parts }) => {
        const part = parts.find(({ id, verdict }) => id !== 'exact' && wanted.includes(verdict));
        return part ? `${name}.py, ${part.id}: ${part.feedback}` : [];
      });
    expect(submissions).toHaveLength(PROGRAMS_OF_EACH);
    expect(having(['failed', 'blocked'])).toEqual([]);
    expect(having(['unread']).length, having(['unread']).join('\n')).toBeLessThanOrEqual(
      PROGRAMS_OF_EACH / 5,
    );
  },
);
