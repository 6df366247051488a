import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  PARLOUR,
  formatTime,
  peakMemory,
  race,
  scratchFile,
  type Job,
  type Row,
} from './measure.ts';

const STUDENTS = join(import.meta.dirname, '../e2e/cases/students/cipher');
export const PROGRAMS = join(import.meta.dirname, '../src/programs');
const CLASS_SIZE = 150;

export function cipherPrograms(): string[] {
  return readdirSync(STUDENTS)
    .filter((name) => name.endsWith('.py'))
    .map((name) => readFileSync(join(STUDENTS, name), 'utf8'));
}

/** The folder of a class that hands in these programs in turn. */
export function classFolder(size: number, programs: string[]): string {
  const folder = `${scratchFile(`class-${size}-${programs.length}`)}.d`;
  mkdirSync(folder, { recursive: true });
  for (let student = 0; student < size; student++) {
    writeFileSync(join(folder, `${student}.py`), programs[student % programs.length]!);
  }
  return folder;
}

export function marking(size: number, programs: string[]): Job {
  return {
    command: [...PARLOUR, 'mark', 'cipher', classFolder(size, programs), '--csv'],
    check: (output) => output.match(/,\d+,,false,30,\d+,$/gm)?.length === size,
  };
}

export function startsOfPython(count: number): Job {
  return {
    command: ['sh', '-c', `for n in $(seq ${count}); do /usr/bin/python3 -c pass; done`],
    check: (output) => output === '',
  };
}

export function* markingAClass(): Generator<Row> {
  const [ours = NaN, peer = NaN] = race(
    [marking(CLASS_SIZE, cipherPrograms()), startsOfPython(CLASS_SIZE)],
    1,
  );
  yield {
    job: `\`mark\`, ${CLASS_SIZE} cipher programs`,
    ours: formatTime(ours),
    peer: `starting Python once for each: ${formatTime(peer)}`,
    ratio: (ours / peer).toFixed(1),
  };
  const starter = [readFileSync(join(PROGRAMS, 'cipher/assignment/starter.py'), 'utf8')];
  yield {
    job: `${CLASS_SIZE} starters`,
    ours: '',
    memory: peakMemory(marking(CLASS_SIZE, starter)),
  };
  yield {
    job: 'Ten times the class',
    ours: '',
    memory: peakMemory(marking(10 * CLASS_SIZE, starter)),
  };
}
