/** A class's programs and marks, which no link ever carries. Each student has records of their own. */
import { batch, computed } from '@preact/signals';
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { SavedDocument } from '../../../browser/state/document.ts';
import { Documents } from '../../../browser/state/documents.ts';
import type { Saved } from '../../../browser/state/saved.ts';
import { checksum } from '../../../core/packing.ts';
import type { Values } from '../../assignment.ts';
import { byName, codeOf, refuseTooMany, type Submission } from '../../class/submissions.ts';
import { unmarked, withTotals, type PartMark, type StudentMarks } from '../../marks.ts';
import { readPoints, type SetAssignment } from '../../settings.ts';

const HandedIn = v.object({
  name: v.string(),
  file: v.string(),
  /** It has a character for each byte, so that Python gets just what was handed in. */
  program: v.optional(v.string()),
  checksum: v.string(),
  /** Why there is nothing to run. */
  problem: v.optional(v.string()),
});
type HandedIn = v.InferOutput<typeof HandedIn>;

/** Verdicts are kept without their points, so a change of points needs no new marking. */
const Marked = v.object({
  values: v.record(v.string(), v.number()),
  verdicts: v.array(
    v.object({ id: v.string(), passed: v.nullable(v.boolean()), feedback: v.string() }),
  ),
});
type Marked = v.InferOutput<typeof Marked>;

/** What the teacher typed for each part that a person judges. It outlasts a new program. */
const Points = v.object({ judged: v.record(v.string(), v.string()) });
type Points = v.InferOutput<typeof Points>;

export type Student = HandedIn & Partial<Marked> & Points;

export function declareClasses(program: string): Documents<object> {
  return new Documents({
    name: `${program}/marks`,
    noun: 'class',
    schema: v.object({}),
    example: () => ({}),
  });
}

export class MarkBook {
  readonly document: SavedDocument<object>;

  readonly #students = computed(() =>
    this.document
      .partsUnder('students/')
      .flatMap((part) => this.#handedIn(part.slice('students/'.length)).value ?? [])
      .map((each): Student => ({
        ...each,
        ...this.#marked(each).value,
        ...this.#points(each.name).value,
      }))
      .sort(byName),
  );

  constructor(document: SavedDocument<object>) {
    this.document = document;
  }

  get students(): Student[] {
    return this.#students.value;
  }

  /** The settings under which some verdicts were reached, if they are not these. */
  otherValues({ values }: SetAssignment): Values | undefined {
    return this.students.find((student) => isMarkedOtherwise(student, values))?.values;
  }

  /** The students whose programs have yet to be marked. */
  waiting(set: SetAssignment): Student[] {
    return this.students.filter((student) => !student.problem && !isMarked(set, student));
  }

  /** The students who have nothing among these submissions. */
  absentFrom(submissions: Submission[]): Student[] {
    const names = new Set(submissions.map(({ name }) => name));
    return this.students.filter(({ name }) => !names.has(name));
  }

  replaceClass(submissions: Submission[]): void {
    batch(() => {
      for (const { name } of this.absentFrom(submissions)) {
        this.#handIn(name, undefined);
        this.#points(name).update(() => undefined);
      }
      for (const submission of submissions) this.#handIn(submission.name, handedInFrom(submission));
      this.document.touch();
    });
  }

  /** Late work joins the class. A document that comes later does not push a program out. */
  addToClass(submissions: Submission[]): void {
    refuseTooMany(this.absentFrom(submissions).length + submissions.length);
    batch(() => {
      for (const work of submissions.map(handedInFrom)) {
        const earlier = this.#handedIn(work.name).value;
        if (!work.problem || !earlier || earlier.problem) this.#handIn(work.name, work);
      }
      this.document.touch();
    });
  }

  /** Drops any verdicts from other settings. The teacher's own points stay. */
  markUnder(values: Values): void {
    const stale = this.students.filter((student) => isMarkedOtherwise(student, values));
    batch(() => stale.forEach((student) => this.#marked(student).update(() => undefined)));
  }

  /** Undo, or another browser tab, may change the class while it is being marked. */
  stillHas({ name, checksum }: Student): boolean {
    return this.#handedIn(name).value?.checksum === checksum;
  }

  record(student: Student, values: Values, parts: PartMark[]): void {
    const verdicts = parts.map(({ id, passed, feedback }) => ({ id, passed, feedback }));
    if (this.stillHas(student)) this.#marked(student).update(() => ({ values, verdicts }));
  }

  judge(name: string, id: string, typed: string): void {
    this.#points(name).update(({ judged }) => ({ judged: { ...judged, [id]: typed } }));
    this.document.touch();
  }

  #handIn(name: string, work: HandedIn | undefined): void {
    const earlier = this.#handedIn(name).value;
    if (earlier && earlier.checksum !== work?.checksum)
      this.#marked(earlier).update(() => undefined);
    this.#handedIn(name).update(() => work);
  }

  #handedIn(name: string): Saved<HandedIn | undefined> {
    return this.document.part(`students/${name}`, v.optional(HandedIn), () => undefined);
  }

  /** Under the program's checksum, so that no verdict can be taken for another program's. */
  #marked({ name, checksum }: HandedIn): Saved<Marked | undefined> {
    return this.document.part(`verdicts/${name}/${checksum}`, v.optional(Marked), () => undefined);
  }

  #points(name: string): Saved<Points> {
    return this.document.part(`points/${name}`, Points, () => ({ judged: {} }));
  }
}

function handedInFrom(submission: Submission): HandedIn {
  const { name, file } = submission;
  const code = codeOf(submission);
  if (typeof code === 'string') return { name, file, checksum: '', problem: code };
  const program = strFromU8(code, true);
  return { name, file, checksum: checksum(program), program };
}

export function programOf({ program }: Student): Uint8Array | undefined {
  return program === undefined ? undefined : strToU8(program, true);
}

function isMarkedOtherwise(student: Student, values: Values): boolean {
  return Object.entries(values).some(
    ([name, value]) => student.values && student.values[name] !== value,
  );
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
  return Boolean(judged[id]?.trim()) && readPoints(judged[id]!, points) === undefined;
}

/** A save from another version of Parlour may have other parts. */
function isMarked({ parts }: SetAssignment, { verdicts }: Student): boolean {
  return parts.every(({ id }, place) => verdicts?.[place]?.id === id);
}
