import { Task } from '../../../browser/workers/task.ts';
import { markProgram } from '../../marks.ts';
import type { SetAssignment } from '../../settings.ts';
import { loadPython, programInPage } from '../python/index.ts';
import type { MarkBook } from './mark-book.ts';

export type Marking = Task<SetAssignment, void>;

/** Marks whoever is waiting. Each mark is saved as it comes, so Stop or a reload loses none. */
export function markingOf(book: MarkBook): Marking {
  return new Task<SetAssignment, void>(async (set, { signal, report }) => {
    book.markUnder(set.values);
    const { classId, students } = book.register;
    const waiting = book.waiting(set);
    if (waiting.length > 0) await loadPython();
    const isWanted = (): boolean => !signal.aborted && book.isStill(classId, set.values);
    const faults: string[] = [];

    for (const [done, place] of waiting.entries()) {
      if (!isWanted()) return;
      try {
        const code = book.programOf(place);
        if (!code) throw new Error('The browser had no room to keep it. Add the class again.');
        const { parts } = await markProgram(set, programInPage(code, signal));
        if (isWanted()) book.record(place, parts);
      } catch (error) {
        // One program's fault must not keep the rest of the class from their marks.
        faults.push(
          `${students[place]!.name}’s program was not marked. ${(error as Error).message}`,
        );
      }
      report((done + 1) / waiting.length);
    }
    if (faults[0]) throw new Error(faults[0]);
  });
}
