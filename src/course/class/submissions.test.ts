import { describe, expect, it } from 'vitest';
import { findSubmissions } from './submissions.ts';
import { MAX_SUBMISSION_BYTES } from './uploads.ts';

const PYTHON = { assignment: 'monty-hall', extensions: ['.py'] };
const upload = (path, size = 1) => ({ path, size, read: () => new TextEncoder().encode(path) });
const find = (paths, wanted = PYTHON) =>
  findSubmissions(
    paths.map((path) => upload(path)),
    wanted,
  );
const rows = (paths, wanted) =>
  Object.fromEntries(find(paths, wanted).map((row) => [row.name, row.problem ?? row.file]));
const NOTHING = 'No file was handed in.';

describe('findSubmissions', () => {
  it.each([
    ['flat files', ['ann.py', 'ann.docx', 'Zoë B.PY'], { ann: 'ann.py', 'Zoë B': 'Zoë B.PY' }],
    ['folders', ['ann/', 'ann/src/a.py', 'b.c/'], { ann: 'ann/src/a.py', 'b.c': NOTHING }],
    [
      'wrapping folders',
      ['x/', 'x/y/ann.py', 'x/y/bo/a.py'],
      { ann: 'x/y/ann.py', bo: 'x/y/bo/a.py' },
    ],
    ['one student', ['ann/', 'ann/a.py'], { ann: 'ann/a.py' }],
    ['one wrapped student', ['9b/ann/a.py'], { ann: '9b/ann/a.py' }],
    [
      'one student with a plan',
      ['ann/monty_hall.py', 'ann/plan.pdf'],
      { ann: 'ann/monty_hall.py' },
    ],
    ['one file in the assignment’s folder', ['monty-hall/ann.py'], { ann: 'monty-hall/ann.py' }],
    ['paths that climb', ['../ann.py', '/bo.py'], { ann: '../ann.py', bo: '/bo.py' }],
    [
      'clutter',
      ['__MACOSX/._a', 'Thumbs.db', 'ann/a.py', 'ann/__pycache__/a.py', 'bo/.git/a.py'],
      { ann: 'ann/a.py', bo: NOTHING },
    ],
    [
      'starters',
      ['ann/starter.py', 'ann/a.py', 'bo/starter.py'],
      { ann: 'ann/a.py', bo: 'bo/starter.py' },
    ],
    [
      'repeated Canvas uploads',
      ['ann_LATE_1_10_a-1.py', 'ann_1_9_a.py', 'bo_2_5_a-1.py', 'bo_2_5_a.py'],
      { ann: 'ann_LATE_1_10_a-1.py', bo: 'bo_2_5_a-1.py' },
    ],
    [
      'Canvas namesakes',
      ['ann_1_7_a.py', 'ann_1_text.html', 'ann_2_8_a_1_2_b.py'],
      { 'ann (1)': 'ann_1_7_a.py', 'ann (2)': 'ann_2_8_a_1_2_b.py' },
    ],
    [
      'Moodle',
      [
        'Ann Li_1_assignsubmission_file/a.py',
        'Ann Li_1_assignsubmission_onlinetext/onlinetext.html',
        'Bo_2_assignsubmission_file_/',
        'Cy_3_assignsubmission_file_a.py',
        'Cy_3_assignsubmission_file_starter.py',
      ],
      {
        'Ann Li': 'Ann Li_1_assignsubmission_file/a.py',
        Bo: NOTHING,
        Cy: 'Cy_3_assignsubmission_file_a.py',
      },
    ],
    [
      'one Moodle student',
      ['Bo_2_assignsubmission_file/a.py', 'Bo_2_assignsubmission_file/b.pdf'],
      { Bo: 'Bo_2_assignsubmission_file/a.py' },
    ],
    [
      'problems',
      ['ann.docx', 'bo.zip', 'cy/a.py', 'cy/b.py'],
      {
        ann: 'There is no .py file, only "ann.docx". Ask for the program itself.',
        bo: 'There is no .py file, only "bo.zip". Unpack it, and mark again.',
        cy: 'Several files could be the program: "a.py" and "b.py". Keep only one.',
      },
    ],
  ])('reads %s', (_, paths, expected) => {
    expect(rows(paths)).toEqual(expected);
  });

  it('takes any language when no extension is given', () => {
    const paths = ['ann.rb', 'ann.png', 'ann.csv', 'bo.PDF'];
    expect(rows(paths, { assignment: 'cipher' })).toEqual({
      ann: 'ann.rb',
      bo: expect.stringContaining('no program'),
    });
  });

  it('sorts names as a person would', () => {
    const names = find(['Zoe.py', 's10.py', 's9.py', 'Émile.py', 'ann.py']).map((row) => row.name);
    expect(names).toEqual(['ann', 'Émile', 's9', 's10', 'Zoe']);
  });

  it('keeps to its limits', () => {
    const sized = [upload('a.py', MAX_SUBMISSION_BYTES), upload('b.py', MAX_SUBMISSION_BYTES + 1)];
    const [fits, tooLarge] = findSubmissions(sized, PYTHON);
    expect(fits.read()).toEqual(sized[0].read());
    expect(tooLarge.problem).toBe('"b.py" is past the limit of 1 MB.');

    const paths = Array.from({ length: 2001 }, (_, index) => `${index}.py`);
    expect(find(paths.slice(1))).toHaveLength(2000);
    expect(() => find(paths)).toThrow('2,001 submissions');
    expect(() => find(['.DS_Store'])).toThrow('no submissions');
  });
});
