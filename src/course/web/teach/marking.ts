import { attempt } from '../../../browser/attempt.ts';
import { Task } from '../../../browser/workers/task.ts';
import { mapAtOnce } from '../../../core/at-once.ts';
import { mainFiles } from '../../class/main-files.ts';
import { PYTHON_EXTENSIONS } from '../../class/paths.ts';
import { judgeBest } from '../../markbook/best-program.ts';
import { PAGE_PYTHON } from '../../python/version.ts';
import { startersOf, type ConfiguredAssignment } from '../../settings.ts';
import { loadPython, programsInPage } from '../python/index.ts';
import { filesOf } from './handed-in.ts';
import type { MarkBook, Marked, Student } from './mark-book.ts';

/** Each takes a Python's worth of memory. */
const MOST_AT_ONCE = 2;

export type Marking = Task<{ book: MarkBook; set: ConfiguredAssignment }, void>;

/** Marks whoever is waiting. Each mark is saved as it comes, so Stop or a reload loses none. */
export function newMarking(): Marking {
  return new Task(async ({ book, set }, { signal, report }) => {
    book.markUnder(set);
    const waiting = book.waiting(set);
    if (waiting.length > 0) await loadPython();
    const { main } = book.document.value;
    const faults: string[] = [];
    let done = 0;

    await mapAtOnce(
      waiting,
      Math.min(navigator.hardwareConcurrency, MOST_AT_ONCE),
      async (student) => {
        signal.throwIfAborted();
        try {
          if (book.stillHas(student)) book.record(student, await mark(student, set, main, signal));
        } catch (error) {
          // One program's fault must not keep the rest of the class from their marks.
          faults.push(`${student.name}’s program was not marked. ${(error as Error).message}`);
        }
        report(++done / waiting.length);
      },
    );
    if (faults[0]) throw new Error(faults[0]);
  });
}

async function mark(
  student: Student,
  set: ConfiguredAssignment,
  main: string | undefined,
  signal: AbortSignal,
): Promise<Marked> {
  const files = filesOf(student);
  if (files.size === 0) throw new Error('The browser had no room to keep it. Add the class again.');
  const wanted = { extensions: PYTHON_EXTENSIONS, main: main?.trim(), starters: startersOf(set) };
  const setting = { values: set.values, edition: set.assignment.edition };
  const { value: candidates, problem } = attempt(() => mainFiles(files, wanted));
  if (!candidates) return { ...setting, verdicts: [], problem };
  const best = await judgeBest(set, { files, candidates }, programsInPage(signal));
  return { ...best, ...setting, python: PAGE_PYTHON };
}
