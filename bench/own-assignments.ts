import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAMS, classFolder, startsOfPython } from './marking.ts';
import { PARLOUR, formatTime, race, scratchFile, type Job, type Row } from './measure.ts';

const CLASS_SIZE = 1343;
const HANDOUT =
  '## Place (1 point)\n```call times=100\nplace(randint(0, 99), sorted(sample(range(99), randint(0, 9))))\n```\n';
const RIGHT = 'def place(item, items):\n    return sum(each < item for each in items)\n';
/** In a real class, about four in ten are wrong. */
const WRONG = [
  RIGHT.replace('each < item', 'each > item'),
  RIGHT.replace('return sum', 'return items[0] + sum'),
];

function assignmentFolder(): string {
  const folder = `${scratchFile('place')}.d`;
  mkdirSync(folder);
  writeFileSync(join(folder, 'assignment.md'), HANDOUT);
  writeFileSync(join(folder, 'solution.py'), RIGHT);
  return folder;
}

function besideStarts(job: string, ours: Job, starts: number): Row {
  const [time = NaN, peer = NaN] = race([ours, startsOfPython(starts)], 1);
  return {
    job,
    ours: formatTime(time),
    peer: `starting Python once for each: ${formatTime(peer)}`,
    ratio: (time / peer).toFixed(1),
  };
}

export function* ownAssignments(): Generator<Row> {
  const students = classFolder(CLASS_SIZE, [RIGHT, RIGHT, RIGHT, ...WRONG]);
  yield besideStarts(
    '`mark`, 1,343 programs with 100 drawn calls',
    {
      command: [...PARLOUR, 'mark', assignmentFolder(), students],
      check: (output) => output.includes('536 of 1343'),
    },
    CLASS_SIZE,
  );

  const copy = `${scratchFile('cipher')}.d`;
  race(
    [{ command: [...PARLOUR, 'new', copy, '--from', 'cipher'], check: (output) => output !== '' }],
    1,
  );
  const lines = readFileSync(join(PROGRAMS, 'cipher/assignment/solution.py'), 'utf8').match(
    /^.+$/gm,
  )!.length;
  let changes = 0;
  const auditing: Job = {
    command: [...PARLOUR, 'audit', copy, '--json'],
    check: (output) => (changes = (JSON.parse(output) as { mutants: number }).mutants) > 0,
  };
  race([auditing], 1);
  yield besideStarts(
    `\`audit\`, ${changes} changes to a solution of ${lines} lines`,
    auditing,
    changes,
  );
}
