/** A class's programs and marks, which no link ever carries. Each student has records of their own. */
import { batch, computed } from '@preact/signals';
import * as v from 'valibot';
import type { SavedDocument } from '../../../browser/state/document.ts';
import { Documents } from '../../../browser/state/documents.ts';
import type { Saved } from '../../../browser/state/saved.ts';
import { VERDICTS } from '../../assignment.ts';
import { byName } from '../../class/students.ts';
import { refuseTooMany } from '../../class/uploads.ts';
import { marksFrom, unmarked, type StudentMarks } from '../../markbook/marks.ts';
import { readPoints, type ConfiguredAssignment } from '../../settings.ts';
import type { Arrival } from './arrivals.ts';
import { HandedIn } from './handed-in.ts';

const Class = v.object({
  /** The id of the settings that it is marked with. */
  assignment: v.optional(v.string()),
  /** The file to run, as for `--main`. */
  main: v.optional(v.string()),
});
type Class = v.InferOutput<typeof Class>;

/** Verdicts are kept without their points, so a change of points needs no new marking. */
const Marked = v.object({
  values: v.record(v.string(), v.number()),
  edition: v.optional(v.string()),
  verdicts: v.array(
    v.object({
      id: v.string(),
      verdict: v.picklist(VERDICTS),
      feedback: v.string(),
      needs: v.optional(v.string()),
      isHidden: v.optional(v.boolean()),
    }),
  ),
  main: v.optional(v.string()),
  python: v.optional(v.string()),
  /** Why no file could be chosen to run. */
  problem: v.optional(v.string()),
});
export type Marked = v.InferOutput<typeof Marked>;

/** What the teacher typed for each part that waits for her. It outlasts a new program. */
const Points = v.object({ judged: v.record(v.string(), v.string()) });
type Points = v.InferOutput<typeof Points>;

export type Student = HandedIn & Partial<Marked> & Points;

export type Classes = Documents<Class>;

export function declareClasses(program: string): Classes {
  return new Documents({
    name: `${program}/marks`,
    noun: 'class',
    schema: Class,
    example: () => ({}),
  });
}

const books = new WeakMap<object, MarkBook>();

export function bookOf(document: SavedDocument<Class>): MarkBook {
  if (!books.has(document)) books.set(document, new MarkBook(document));
  return books.get(document)!;
}

export class MarkBook {
  readonly document: SavedDocument<Class>;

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

  constructor(document: SavedDocument<Class>) {
    this.document = document;
  }

  get students(): Student[] {
    return this.#students.value;
  }

  /** A student whose verdicts were reached under other settings or checks than these. */
  markedOtherwise(set: ConfiguredAssignment): Student | undefined {
    return this.students.find((student) => isMarkedOtherwise(student, set));
  }

  /** The students whose programs have yet to be marked. */
  waiting(set: ConfiguredAssignment): Student[] {
    return this.students.filter((student) => !student.problem && !isMarked(set, student));
  }

  /** The students for whom nothing has arrived. */
  absentFrom(arrivals: Arrival[]): Student[] {
    const names = new Set(arrivals.map(({ work }) => work.name));
    return this.students.filter(({ name }) => !names.has(name));
  }

  remove(students: Student[]): void {
    batch(() => {
      for (const { name } of students) {
        this.#handIn(name, undefined);
        this.#points(name).update(() => undefined);
      }
      this.document.touch();
    });
  }

  take(arrivals: Arrival[]): void {
    refuseTooMany(this.absentFrom(arrivals).length + arrivals.length);
    batch(() => {
      for (const { work, outcome } of arrivals)
        if (outcome !== 'ignored') this.#handIn(work.name, work);
      this.document.touch();
    });
  }

  /** Drops any verdicts from other settings. The teacher's own points stay. */
  markUnder(set: ConfiguredAssignment): void {
    this.forgetVerdicts(this.students.filter((student) => isMarkedOtherwise(student, set)));
  }

  forgetVerdicts(students = this.students): void {
    batch(() => students.forEach((student) => this.#marked(student).update(() => undefined)));
  }

  /** Undo, or another browser tab, may change the class while it is being marked. */
  stillHas({ name, checksum }: Student): boolean {
    return this.#handedIn(name).value?.checksum === checksum;
  }

  record(student: Student, marked: Marked): void {
    if (this.stillHas(student)) this.#marked(student).update(() => marked);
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

function isMarkedOtherwise(
  student: Student,
  { values, assignment }: ConfiguredAssignment,
): boolean {
  if (student.values && student.edition !== assignment.edition) return true;
  return Object.entries(values).some(
    ([name, value]) => student.values && student.values[name] !== value,
  );
}

/** A student's verdicts and the teacher's judgements, at the points that are set now. */
export function marksOf(set: ConfiguredAssignment, student: Student): StudentMarks {
  const { name, id, late, files, main = null, python, problem, verdicts, judged } = student;
  const file = (files.find(({ path }) => path === main) ?? files[0])?.origin ?? '';
  const row = { name, id, late, file, files: files.map(({ path }) => path), main, python };
  return isMarked(set, student)
    ? { ...row, ...marksFrom(set, verdicts!, judged) }
    : { ...row, ...unmarked(set, problem ?? 'Not marked yet.') };
}

/** Whether something was typed that cannot be the part's points. */
export function isMisjudged(
  { judged }: Student,
  { id, points }: { id: string; points: number },
): boolean {
  return Boolean(judged[id]?.trim()) && readPoints(judged[id]!, points) === undefined;
}

/** A save from another version of Parlour may have other parts. */
function isMarked({ parts }: ConfiguredAssignment, { verdicts }: Student): boolean {
  return parts.every(({ id }, place) => verdicts?.[place]?.id === id);
}
