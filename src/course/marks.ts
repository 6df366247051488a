import { mistakeIn } from './judge/mistake.ts';
import type { StudentProgram } from './judge/student-program.ts';
import type { SetAssignment } from './settings.ts';

export interface PartMark {
  id: string;
  title: string;
  /** Null for a part that a person must judge. */
  passed: boolean | null;
  /** Whether a person has given such a part its points. */
  isJudged?: boolean;
  points: number;
  outOf: number;
  feedback: string;
}

/** The totals leave out the parts that a person has yet to judge. */
export interface Marks {
  points: number;
  outOf: number;
  parts: PartMark[];
}

export interface StudentMarks extends Omit<Marks, 'points'> {
  name: string;
  file: string;
  /** Null when there was nothing to run. */
  points: number | null;
  /** Why there was nothing to run. */
  problem?: string;
}

/** `onPart` is given the parts so far, each time that one ends. */
export async function markProgram(
  set: SetAssignment,
  program: StudentProgram,
  onPart?: (parts: PartMark[]) => void,
): Promise<Marks> {
  const parts: PartMark[] = [];
  for (const { id, title, points: outOf, check } of set.parts) {
    const mistake = check && (await mistakeIn(check(program)));
    const passed = check ? !mistake : null;
    const feedback = check ? (mistake?.message ?? '') : 'A person judges this part.';
    parts.push({ id, title, passed, points: passed ? outOf : 0, outOf, feedback });
    onPart?.([...parts]);
  }
  return withTotals(parts);
}

export function awaitsJudging({ passed, isJudged }: PartMark): boolean {
  return passed === null && !isJudged;
}

export function withTotals(parts: PartMark[]): Marks {
  const counted = parts.filter((part) => !awaitsJudging(part));
  return {
    points: sum(counted.map(({ points }) => points)),
    outOf: sum(counted.map(({ outOf }) => outOf)),
    parts,
  };
}

/** The row of a student who has no program to run. */
export function unmarked(set: SetAssignment, problem: string): Omit<StudentMarks, 'name' | 'file'> {
  return { points: null, outOf: checkedPoints(set), parts: [], problem };
}

export function checkedPoints({ parts }: SetAssignment): number {
  return sum(parts.filter(({ check }) => check).map(({ points }) => points));
}

/** Rounded, since 0.1 + 0.2 is not quite 0.3. */
function sum(points: number[]): number {
  return Math.round(points.reduce((total, each) => total + each, 0) * 100) / 100;
}

/** The parts that anyone failed, the most failed first. */
export function failuresByPart(
  { parts }: SetAssignment,
  students: StudentMarks[],
): { id: string; title: string; failed: number }[] {
  return parts
    .map(({ id, title }, place) => {
      const failed = students.filter((student) => student.parts[place]?.passed === false).length;
      return { id, title, failed };
    })
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed);
}

/** A row for each student, under the headings. A part with no mark has an empty cell. */
export function marksTable(
  { parts }: SetAssignment,
  students: StudentMarks[],
): (string | number)[][] {
  const cell = (mark?: PartMark): string | number =>
    mark && !awaitsJudging(mark) ? mark.points : '';
  return [
    ['name', 'file', ...parts.map(({ id }) => id), 'points'],
    ...students.map((student) => [
      student.name,
      student.problem ? `${student.file} (${student.problem})`.trim() : student.file,
      ...parts.map((_, place) => cell(student.parts[place])),
      student.points ?? '',
    ]),
  ];
}
