/** From verdicts to points. */
import type { Verdict } from '../assignment.ts';
import type { Judgement } from '../judge/judge.ts';
import { readPoints, sumOfPoints, type ConfiguredAssignment } from '../settings.ts';

export interface PartMark extends Judgement {
  title: string;
  /** Null for a part that waits for a person. */
  passed: boolean | null;
  /** Whether a person has given such a part its points. */
  isJudged?: boolean;
  points: number;
  outOf: number;
  /** For a part that fails. */
  hints?: string[];
}

export interface Marks {
  points: number;
  /** It leaves out the parts that the assignment leaves to a person, until they are judged. */
  outOf: number;
  /** The points that wait in parts that Parlour could not read. */
  unread: number;
  parts: PartMark[];
}

export interface StudentMarks extends Omit<Marks, 'points'> {
  name: string;
  id: string | null;
  late: boolean;
  /** The upload that held the program. */
  file: string;
  files: string[];
  main: string | null;
  /** The files that could have been the program. */
  candidates?: string[];
  /** The version that ran it. */
  python?: string | null;
  /** Null when there was nothing to run. */
  points: number | null;
  /** Why there was nothing to run. */
  problem?: string;
}

const PASSED: Record<Verdict, boolean | null> = {
  passed: true,
  failed: false,
  blocked: false,
  unread: null,
  person: null,
};

/** `typed` has what a teacher gave for the parts that wait for her. */
export function marksFrom(
  set: ConfiguredAssignment,
  judgements: Judgement[],
  typed: Record<string, string> = {},
): Marks {
  const parts = judgements.map((judgement): PartMark => {
    const { id, verdict } = judgement;
    const { title, points: outOf, hints } = set.parts.find((part) => part.id === id)!;
    const passed = PASSED[verdict];
    const given = passed === null ? readPoints(typed[id] ?? '', outOf) : undefined;
    const points = given ?? (passed ? outOf : 0);
    return {
      ...judgement,
      title,
      passed,
      points,
      outOf,
      ...(verdict === 'failed' && hints?.length && { hints }),
      ...(given !== undefined && { isJudged: true }),
    };
  });
  const waiting = (verdict: Verdict): PartMark[] =>
    parts.filter((part) => part.verdict === verdict && isWaiting(part));
  const total = (some: PartMark[]): number => sumOfPoints(some.map(({ outOf }) => outOf));
  return {
    points: sumOfPoints(parts.map(({ points }) => points)),
    outOf: total(parts.filter((part) => !waiting('person').includes(part))),
    unread: total(waiting('unread')),
    parts,
  };
}

export function isWaiting({ passed, isJudged }: PartMark): boolean {
  return passed === null && !isJudged;
}

export function formatPoints(part: PartMark): string {
  return `${isWaiting(part) ? '?' : part.points}/${part.outOf}`;
}

/** The marks of a student who has no program to run. */
export function unmarked(
  set: ConfiguredAssignment,
  problem: string,
): Pick<StudentMarks, keyof Marks | 'problem'> {
  return { points: null, outOf: checkedPoints(set), unread: 0, parts: [], problem };
}

export function checkedPoints({ parts }: ConfiguredAssignment): number {
  return sumOfPoints(parts.filter(({ check }) => check).map(({ points }) => points));
}

/** The parts that anyone failed, the most failed first. */
export function failuresByPart(
  { parts }: ConfiguredAssignment,
  students: StudentMarks[],
): { id: string; title: string; failed: number }[] {
  return parts
    .map(({ id, title }, place) => {
      const failed = students.filter(
        (student) => student.parts[place]?.verdict === 'failed',
      ).length;
      return { id, title, failed };
    })
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed);
}

/** A row for each student, under the headings. A part with no mark has an empty cell. */
export function marksTable(
  { parts }: ConfiguredAssignment,
  students: StudentMarks[],
): (string | number | boolean)[][] {
  const cell = (mark?: PartMark): string | number => (mark && !isWaiting(mark) ? mark.points : '');
  return [
    [
      'name',
      'file',
      ...parts.map(({ id }) => id),
      'points',
      'id',
      'late',
      'outOf',
      'unread',
      'problem',
    ],
    ...students.map(({ name, file, parts: marks, points, id, late, outOf, unread, problem }) => [
      name,
      file,
      ...parts.map((_, place) => cell(marks[place])),
      ...[points ?? '', id ?? '', late, outOf, unread, problem ?? ''],
    ]),
  ];
}
