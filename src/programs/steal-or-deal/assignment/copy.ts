import { fenced, type CopyChecks } from '../../../course/authoring/copy.ts';

/** Each answer is one character. */
const run = (answers: string, words = ''): string =>
  fenced(`run ${words}`.trim(), Array.from(answers));

export const checks: CopyChecks = {
  note: 'Every check runs your program from its first question and compares all that it prints, so write the whole of one game before you check it.',
  blocks: {
    choice: [run('y2s'), run('y2d', 'hidden')],
    computer: [run('y3dd', 'draws=s,d'), run('y3ddd', 'hidden draws=d,s,s')],
    outcomes: [run('y1d'), run('y1s', 'hidden'), run('y2sd', 'hidden')],
    loop: [run('y2ddq'), run(`y2${'d'.repeat(10)}`, 'hidden')],
    totals: [run('y2sd'), run('y1dds', 'hidden')],
    record: [run('y2sq'), run('y1sddq', 'hidden'), run('y2sddq', 'hidden')],
    validation: [run('xy42xq'), run('n', 'hidden'), run('xxy041xxd', 'hidden')],
    strategies: [run('y1dd'), run('y2dddd', 'hidden'), run('y1ssd', 'hidden')],
    'three-steals': [run('y2sss'), run('y2ssdssss', 'hidden')],
    exact: [run('y1dsq', 'exact'), run('xy42xsssdq', 'exact hidden')],
  },
};
