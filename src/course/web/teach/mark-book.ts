/** A class's programs and marks. They are plain saves, which no link or address ever carries. */
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { drawSeed } from '../../../browser/seed.ts';
import { Saved } from '../../../browser/state/saved.ts';
import { checksum } from '../../../core/packing.ts';
import type { Values } from '../../assignment.ts';
import { codeOf, type Submission } from '../../class/submissions.ts';
import { unmarked, withTotals, type PartMark, type StudentMarks } from '../../marks.ts';
import { readPoints, type SetAssignment } from '../../settings.ts';

const StudentSchema = v.object({
  name: v.string(),
  file: v.string(),
  /** Tells an unchanged program from a new one, even when storage had no room for the program. */
  checksum: v.optional(v.string()),
  /** Why there is nothing to run. */
  problem: v.optional(v.string()),
  /** Verdicts are kept without their points, so a change of points needs no new marking. */
  verdicts: v.optional(
    v.array(v.object({ id: v.string(), passed: v.nullable(v.boolean()), feedback: v.string() })),
  ),
  /** What the teacher typed for each part that a person judges. */
  judged: v.record(v.string(), v.string()),
});
export type Student = v.InferOutput<typeof StudentSchema>;

const Register = v.object({
  classId: v.number(),
  /** The settings under which the verdicts were reached. */
  values: v.record(v.string(), v.number()),
  students: v.array(StudentSchema),
});
type Register = v.InferOutput<typeof Register>;

/** Each program has a character for each byte, so that Python gets just what was handed in. */
const Programs = v.object({ classId: v.number(), programs: v.array(v.nullable(v.string())) });
type Programs = v.InferOutput<typeof Programs>;

const NO_REGISTER: Register = { classId: -1, values: {}, students: [] };
const NO_PROGRAMS: Programs = { classId: -1, programs: [] };

export class MarkBook {
  readonly #register: Saved<Register>;
  /** Saved apart, so that programs too large for storage do not take the marks with them. */
  readonly #programs: Saved<Programs>;

  constructor(program: string) {
    this.#register = new Saved(`${program}/class-marks`, Register, () => NO_REGISTER);
    this.#programs = new Saved(`${program}/class-programs`, Programs, () => NO_PROGRAMS);
  }

  get register(): Register {
    return this.#register.value;
  }

  programOf(place: number): Uint8Array | undefined {
    const text = this.#programText(place);
    return text === null ? undefined : strToU8(text, true);
  }

  /** Whether every verdict here was reached under these settings. */
  isCurrent({ values }: SetAssignment): boolean {
    return this.#hasValues(values) || !this.register.students.some(({ verdicts }) => verdicts);
  }

  /** The places of the students whose programs have yet to be marked under these settings. */
  waiting(set: SetAssignment): number[] {
    const isCurrent = this.isCurrent(set);
    return this.register.students.flatMap((student, place) =>
      student.problem || (isCurrent && isMarked(set, student)) ? [] : [place],
    );
  }

  /** A student whose program is unchanged keeps their marks, so late work is quick to add. */
  replaceClass(submissions: Submission[]): void {
    const { values, students: before } = this.register;
    const codes = submissions.map(codeOf);
    const programs = codes.map((code) => (typeof code === 'string' ? null : strFromU8(code, true)));
    const students = submissions.map(({ name, file }, place): Student => {
      const code = codes[place];
      if (typeof code === 'string') return { name, file, problem: code, judged: {} };
      const earlier = before.findIndex((student) => student.name === name);
      const kept = this.#programText(earlier);
      const sum = checksum(programs[place]!);
      const isSame = kept === null ? before[earlier]?.checksum === sum : kept === programs[place];
      return { judged: {}, ...(isSame && before[earlier]), name, file, checksum: sum };
    });
    const classId = drawSeed();
    this.#register.update(() => ({ classId, values, students }));
    this.#programs.update(() => ({ classId, programs }));
  }

  clear(): void {
    this.#register.update(() => NO_REGISTER);
    this.#programs.update(() => NO_PROGRAMS);
  }

  /** Drops any verdicts from other settings. The teacher's own points stay. */
  markUnder(values: Values): void {
    if (this.#hasValues(values)) return;
    this.#register.update(({ classId, students }) => ({
      classId,
      values,
      students: students.map((student) => ({ ...student, verdicts: undefined })),
    }));
  }

  /** Undo, or another browser tab, may change the class or its settings while it is being marked. */
  isStill(classId: number, values: Values): boolean {
    return this.register.classId === classId && this.#hasValues(values);
  }

  record(place: number, parts: PartMark[]): void {
    const verdicts = parts.map(({ id, passed, feedback }) => ({ id, passed, feedback }));
    this.#change(place, (student) => ({ ...student, verdicts }));
  }

  judge(place: number, id: string, typed: string): void {
    this.#change(place, (student) => ({ ...student, judged: { ...student.judged, [id]: typed } }));
  }

  #change(place: number, change: (student: Student) => Student): void {
    this.#register.update((register) => ({
      ...register,
      students: register.students.map((student, at) => (at === place ? change(student) : student)),
    }));
  }

  #programText(place: number): string | null {
    const { classId, programs } = this.#programs.value;
    return classId === this.register.classId ? (programs[place] ?? null) : null;
  }

  #hasValues(values: Values): boolean {
    return Object.entries(values).every(([name, value]) => this.register.values[name] === value);
  }
}

/** A student's verdicts and the teacher's judgements, at the points that are set now. */
export function marksOf(set: SetAssignment, student: Student): StudentMarks {
  const { name, file, problem, verdicts, judged } = student;
  if (!isMarked(set, student))
    return { name, file, ...unmarked(set, problem ?? 'Not marked yet.') };
  const parts = set.parts.map(({ id, title, points: outOf }, place): PartMark => {
    const { passed, feedback } = verdicts![place]!;
    const given = passed === null ? readPoints(judged[id] ?? '', outOf) : undefined;
    const points = given ?? (passed ? outOf : 0);
    return { id, title, passed, isJudged: given !== undefined, points, outOf, feedback };
  });
  return { name, file, ...withTotals(parts) };
}

/** Whether something was typed that cannot be the part's points. */
export function isMisjudged(
  { judged }: Student,
  { id, points }: { id: string; points: number },
): boolean {
  return Boolean(judged[id]) && readPoints(judged[id]!, points) === undefined;
}

/** A save from another version of Parlour may have other parts. */
function isMarked({ parts }: SetAssignment, { verdicts }: Student): boolean {
  return parts.every(({ id }, place) => verdicts?.[place]?.id === id);
}
