/** A class's programs and marks. They are plain saves, which no link or address ever carries. */
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { drawSeed } from '../../../browser/seed.ts';
import { Saved } from '../../../browser/state/saved.ts';
import { checksum } from '../../../core/packing.ts';
import type { Values } from '../../assignment.ts';
import { byName, codeOf, refuseTooMany, type Submission } from '../../class/submissions.ts';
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

interface Entry {
  student: Student;
  program: string | null;
}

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

  /** The students who have nothing among these submissions. */
  absentFrom(submissions: Submission[]): Student[] {
    const names = new Set(submissions.map(({ name }) => name));
    return this.register.students.filter(({ name }) => !names.has(name));
  }

  replaceClass(submissions: Submission[]): void {
    const before = this.#entriesByName();
    this.#store(submissions.map((each) => entryFor(each, before.get(each.name))));
  }

  /** Late work joins the class. A program that is handed in again keeps the teacher's own points. */
  addToClass(submissions: Submission[]): void {
    const entries = this.#entriesByName();
    for (const submission of submissions) {
      const earlier = entries.get(submission.name);
      const { student, program } = entryFor(submission, earlier);
      if (student.problem && earlier && !earlier.student.problem) continue;
      const judged = earlier?.student.judged ?? {};
      entries.set(student.name, { student: { ...student, judged }, program });
    }
    refuseTooMany(entries.size);
    this.#store([...entries.values()].sort((a, b) => byName(a.student, b.student)));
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

  #entriesByName(): Map<string, Entry> {
    return new Map(
      this.register.students.map((student, place) => [
        student.name,
        { student, program: this.#programText(place) },
      ]),
    );
  }

  #store(entries: Entry[]): void {
    const classId = drawSeed();
    const students = entries.map(({ student }) => student);
    this.#register.update(({ values }) => ({ classId, values, students }));
    this.#programs.update(() => ({ classId, programs: entries.map(({ program }) => program) }));
  }

  #programText(place: number): string | null {
    const { classId, programs } = this.#programs.value;
    return classId === this.register.classId ? (programs[place] ?? null) : null;
  }

  #hasValues(values: Values): boolean {
    return Object.entries(values).every(([name, value]) => this.register.values[name] === value);
  }
}

/** A student whose program is unchanged keeps their marks. */
function entryFor(submission: Submission, earlier?: Entry): Entry {
  const { name, file } = submission;
  const code = codeOf(submission);
  if (typeof code === 'string')
    return { student: { name, file, problem: code, judged: {} }, program: null };
  const program = strFromU8(code, true);
  const sum = checksum(program);
  const isSame = earlier?.program ? earlier.program === program : earlier?.student.checksum === sum;
  const kept = isSame ? earlier?.student : undefined;
  return { student: { judged: {}, ...kept, name, file, checksum: sum }, program };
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
