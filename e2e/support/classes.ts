/** A made-up class, as Canvas and Moodle export it. Zoë and Bo are unread in the same way, and Dee is late. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { CASES, ROOT, fileWith } from './command.ts';

export const RIGHT = readFileSync(join(ROOT, 'src/programs/cipher/assignment/solution.py'), 'utf8');
export const GROUP_COMMENT = 'No "pyfiglet" \\ next time';

const PEOPLE = [
  [101, 'Ann Li', 'liann', 'cipher.py', `# -*- coding: utf-8 -*-\n${RIGHT}`],
  [102, 'Bo Kim', 'kimbo', 'cipher.py', `import pyfiglet\n${RIGHT}`],
  [103, 'Zoë Ng', 'ngzoë', 'my cipher.py', 'x = 1\nimport pyfiglet'],
  [104, 'Cy Dart', 'dartcy', 'essay.docx', 'PK'],
  [105, 'Dee Fox', 'foxdee_LATE', 'cipher.py', RIGHT.replace('"Goodbye."', '"Bye"')],
];

const zipOf = (people, pathOf) =>
  fileWith(
    'export.zip',
    zipSync(Object.fromEntries(people.map((each) => [pathOf(each), strToU8(each[4])]))),
  );

const CANVAS_GRADEBOOK = `Student,ID,SIS User ID,Section,Quiz (41),Cipher (42),Current Score
,,,,,Manual Posting,
    Points Possible,,,,10.00,60.00,(read only)
"Li, Ann",101,0071,A,=1+1,,
"Kim, Bo",102,0072,A,7.50,,
"Ng, Zoë",103,0073,A,EX,,
"Dart, Cy",104,0074,A,,12.00,
"Fox, Dee",105,0075,A,,,
"Gray, Eli",106,0076,A,,33.00,
`;

export const SYSTEMS = {
  Canvas: {
    pathOf: ([id, , name, file]) => `${name}_${id}_9${id}_${file}`,
    gradebook: () => fileWith('grades.csv', CANVAS_GRADEBOOK),
    column: 'Cipher (42)',
    expectHome(csv, feedback) {
      const filled = ['=1+1,60,', '7.50,30,', 'EX,30,', ',12.00,', '0075,A,,50,', ',33.00,'];
      expect(csv.split('\n').slice(3, 9)).toEqual(
        filled.map((cells) => expect.stringContaining(cells)),
      );
      expect(csv.split('\n').slice(0, 3)).toEqual(CANVAS_GRADEBOOK.split('\n').slice(0, 3));
      expect(Object.keys(feedback).toSorted()).toEqual(
        PEOPLE.filter(([id]) => id !== 104)
          .map(this.pathOf)
          .toSorted(),
      );
      const own = feedback['liann_101_9101_cipher.py'];
      expect(own).toMatch(/^# -\*- coding: utf-8 -\*-\n# Feedback\n(#.*\n)*# .*30 of 30 points/);
      expect(own.replace(/(#.*\n)+/, '')).toBe(RIGHT);
      expect(feedback['kimbo_102_9102_cipher.py']).toContain(`# menu: ${GROUP_COMMENT}`);
    },
  },
  Moodle: {
    pathOf: ([id, name, , file]) => `${name}_${id}_assignsubmission_file/${file}`,
    gradebook: () => join(CASES, 'moodle-worksheet.csv'),
    expectHome(csv, feedback) {
      const { data } = Papa.parse(csv.trim(), { header: true });
      const comment = '<p>menu: No &quot;pyfiglet&quot; &#92; next time</p>';
      expect(data.map((row) => row.Grade)).toEqual(['60', '30', '30', '', '50', '']);
      expect(data.map((row) => row['Feedback comments'])).toEqual([
        '',
        comment,
        comment,
        '',
        '',
        '',
      ]);
      expect(data.map((row) => row['Last modified (grade)']).join('')).toBe('------');
      expect(Object.keys(feedback)).toHaveLength(5);
      expect(feedback['Zoë Ng_103_assignsubmission_file/feedback.html']).toContain(
        '15 of 30 points',
      );
    },
  },
};

export const exportOf = ({ pathOf }) => zipOf(PEOPLE.slice(0, -1), pathOf);
export const lateUploadOf = ({ pathOf }) => zipOf(PEOPLE.slice(-1), pathOf);

export function textsInZip(path) {
  return Object.fromEntries(
    Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
}
