import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { findStudents } from './students.ts';
import { CLASS_MEGABYTES, MEGABYTE, SUBMISSION_MEGABYTES } from './uploads.ts';

const bytesOf = (contents) =>
  typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
const upload = (path, contents = 'pass', size = 1) => ({
  path,
  size,
  read: () => Promise.resolve(bytesOf(contents)),
});
const find = (uploads, layout) =>
  findStudents(
    uploads.map((each) => (typeof each === 'string' ? upload(each) : each)),
    { assignment: 'monty-hall', layout },
  );

/** Each student's files, under the name of their row. */
async function rows(uploads, layout) {
  const entries = (await find(uploads, layout)).students.map(async (student) => [
    student.name,
    await student.open().then(
      ({ files }) => [...files.keys()].join(' '),
      ({ message }) => message,
    ),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

describe('findStudents', () => {
  it.each([
    ['files', ['ann.py', 'ann.docx', 'Zoë B.PY'], { ann: 'ann.docx ann.py', 'Zoë B': 'Zoë B.PY' }],
    ['files', ['ann/', 'ann/src/a.py', 'b.c/'], { ann: 'src/a.py', 'b.c': '' }],
    ['files', ['x/', 'x/y/ann.py', 'x/y/bo/a.py'], { ann: 'ann.py', bo: 'a.py' }],
    ['files', ['9b/ann/a.py'], { ann: 'a.py' }],
    ['files', ['ann/monty_hall.py', 'ann/plan.pdf'], { ann: 'monty_hall.py plan.pdf' }],
    ['files', ['monty-hall/ann.py'], { ann: 'ann.py' }],
    ['files', ['../ann.py', '/bo.py'], { ann: 'ann.py', bo: 'bo.py' }],
    ['files', ['ann.py', 'ann.js'], { 'ann.js': 'ann.js', 'ann.py': 'ann.py' }],
    ['files', ['cipher.py', 'cipher(1).py'], { cipher: 'cipher.py', 'cipher(1)': 'cipher(1).py' }],
    [
      'files',
      ['__MACOSX/._a', 'Thumbs.db', 'ann/a.py', 'ann/__pycache__/a.py', 'bo/.git/a.py'],
      { ann: 'a.py', bo: '' },
    ],
    [
      'files',
      ['ann/lib/a.py', 'bo/a.py', 'bo/env/pyvenv.cfg', 'bo/env/Lib/b.py'],
      { ann: 'lib/a.py', bo: 'a.py' },
    ],
    [
      'files',
      ['week_5_1001_a.py', 'week_5_1002_a.py'],
      { week_5_1001_a: 'week_5_1001_a.py', week_5_1002_a: 'week_5_1002_a.py' },
    ],
    [
      'canvas',
      ['ann_LATE_1_10_rules-1.py', 'ann_LATE_1_9_a.py', 'bo_2_5_a-1.py', 'bo_2_6_a.py'],
      { ann: 'a.py rules.py', bo: 'a-1.py a.py' },
    ],
    [
      'canvas',
      ['ann_1_7_a.py', 'ann_1_text.html', 'ann_2_8_a_1_2_b.py'],
      { 'ann (1)': 'a.py text.html', 'ann (2)': 'a_1_2_b.py' },
    ],
    [
      'canvas',
      ['anon_aB3xZ_901_a.py', 'LATE_anon_Qr7_902_a.py'],
      { 'anon (aB3xZ)': 'a.py', 'anon (Qr7)': 'a.py' },
    ],
    [
      'moodle',
      [
        'Ann Li_1_assignsubmission_file/a.py',
        'Bo_2_assignsubmission_file_/',
        'Cy_3_assignsubmission_file_a.py',
        'Default group_assignsubmission_file/a.py',
      ],
      { 'Ann Li': 'a.py', Bo: '', Cy: 'a.py', 'Default group': 'a.py' },
    ],
    [
      'blackboard',
      [
        upload('Lab_2_a_li_attempt_2026-10-01-09-15-02.txt', 'Name: Ann Li (a_li)\n'),
        'Lab_2_a_li_attempt_2026-10-01-09-15-02_new.py',
        'Lab_2_a_li_attempt_2026-09-30-23-59-59_old.py',
        'Lab_2_bo7_attempt_2026-10-01-09-15-02_a.py',
      ],
      { 'Ann Li': 'new.py', bo7: 'a.py' },
    ],
    [
      'brightspace',
      [
        'index.html',
        '39-25 - Ann Li - Sep 24, 2026 926 PM/old.py',
        '39-25 - Ann Li - Sep 24, 2026 1002 PM/new.py',
        '40-25 - Bo - Oct 1, 2026 1201 AM/a.py',
      ],
      { 'Ann Li': 'new.py', Bo: 'a.py' },
    ],
    [
      'teams',
      [
        'Submitted files/Ann/Week 5/Version 2/old.py',
        'Submitted files/Ann/Week 5/Version 10/new.py',
        'Submitted files/Bo/Week 5/a.py',
      ],
      { Ann: 'new.py', Bo: 'a.py' },
    ],
  ])('reads as %s: %j', async (layout, uploads, expected) => {
    expect((await find(uploads)).layout).toBe(layout);
    expect(await rows(uploads)).toEqual(expected);
  });

  it('gives the id and the lateness that an export has', async () => {
    expect((await find(['ann_LATE_11_901_a.py', 'bo_12_902_a.py'])).students).toMatchObject([
      { id: '11', late: true },
      { id: '12', late: false },
    ]);
    expect((await find(['ann.py'])).students).toMatchObject([{ id: null, late: false }]);
  });

  it('asks which assignment of a Teams export is meant', async () => {
    const uploads = ['Submitted files/Ann/Week 4/a.py', 'Submitted files/Bo/Week 5/b.py'];
    await expect(find(uploads)).rejects.toThrow('"Week 4" and "Week 5"');
    expect(await rows(uploads, 'teams:week 5')).toEqual({ Ann: '', Bo: 'b.py' });
  });

  it('unpacks a student’s zip among their files', async () => {
    const zip = upload(
      'ann/more.zip',
      zipSync({ 'rules.py': bytesOf(''), '__pycache__/a.pyc': bytesOf('') }),
    );
    expect(await rows([zip, 'ann/a.py', upload('bo.zip', 'PK')])).toEqual({
      ann: 'a.py rules.py',
      bo: expect.stringContaining('damaged'),
    });
  });

  it('opens exports that lie in a zip or a folder of their own', async () => {
    const zip = zipSync({ 'ann_1_7_a.py': bytesOf(''), 'bo_2_8_a.py': bytesOf('') });
    const uploads = [upload('group A.zip', zip), 'group B/cy_3_9_a.py', 'group B/di_4_10_a.py'];
    expect(Object.keys(await rows(uploads))).toEqual(['ann', 'bo', 'cy', 'di']);
  });

  it('sorts names as a person would', async () => {
    const { students } = await find(['Zoe.py', 's10.py', 's9.py', 'Émile.py', 'ann.py']);
    expect(students.map(({ name }) => name)).toEqual(['ann', 'Émile', 's9', 's10', 'Zoe']);
  });

  it('keeps to its limits', async () => {
    const most = SUBMISSION_MEGABYTES * MEGABYTE;
    const many = Array.from({ length: 201 }, (_, place) => `c/${place}.py`);
    expect(await rows([upload('a.py', '', most), upload('b.py', '', most + 1), ...many])).toEqual({
      a: 'a.py',
      b: 'The files are past the limit of 20 MB.',
      c: 'There are 201 files, and the limit is 200.',
    });
    const paths = Array.from({ length: 2001 }, (_, place) => `${place}.py`);
    expect((await find(paths.slice(1))).students).toHaveLength(2000);
    await expect(find(paths)).rejects.toThrow('2,001 submissions');
    await expect(find([upload('a.py', '', CLASS_MEGABYTES * MEGABYTE + 1)])).rejects.toThrow(
      '500 MB',
    );
    await expect(find(['.DS_Store'])).rejects.toThrow('no submissions');
  });
});
