import { Task } from '../../../browser/workers/task.ts';
import { markProgram } from '../../marks.ts';
import type { SetAssignment } from '../../settings.ts';
import { loadPython, programInPage } from '../python/index.ts';
import { programOf, type MarkBook } from './mark-book.ts';

export type Marking = Task<{ book: MarkBook; set: SetAssignment }, void>;

/** Marks whoever is waiting. Each mark is saved as it comes, so Stop or a reload loses none. */
export function newMarking(): Marking {
  return new Task(async ({ book, set }, { signal, report }) => {
    book.markUnder(set.values);
    const waiting = book.waiting(set);
    if (waiting.length > 0) await loadPython();
    const faults: string[] = [];

    for (const [done, student] of waiting.entries()) {
      signal.throwIfAborted();
      if (!book.stillHas(student)) continue;
      try {
        const code = programOf(student);
        if (!code) throw new Error('The browser had no room to keep it. Add the class again.');
        const { parts } = await markProgram(set, programInPage(code, signal));
        book.record(student, set.values, parts);
      } catch (error) {
        // One program's fault must not keep the rest of the class from their marks.
        faults.push(`${student.name}’s program was not marked. ${(error as Error).message}`);
      }
      report((done + 1) / waiting.length);
    }
    if (faults[0]) throw new Error(faults[0]);
  });
}
