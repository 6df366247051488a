import type { JSX } from 'preact';
import { TaskProgress } from '../workers/task-views.tsx';
import { Task, type TaskContext } from '../workers/task.ts';
import { downloadPdf, printSheets, type Sheets } from './sheets.ts';

export const PAPER_CHOICES = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;

type MakeSheets = (context: TaskContext<never>) => Promise<Sheets> | Sheets;

/** Making the sheets is counted as the first half of the work, and drawing them as the second. */
export function sheetsTask(): Task<{ make: MakeSheets; output: typeof downloadPdf }, void> {
  return new Task(async ({ make, output }, { signal, report }) => {
    const half = (nth: number): TaskContext<never> => ({
      signal,
      report: (share) => report((nth + share) / 2),
    });
    await output(await make(half(0)), half(1));
  });
}

/** Both buttons are disabled while there is no `make`. */
export function SheetButtons(props: {
  task: ReturnType<typeof sheetsTask>;
  make?: MakeSheets;
}): JSX.Element {
  const { task, make } = props;
  return (
    <>
      <div class="row">
        <button
          class="primary"
          disabled={!make}
          onClick={() => task.start({ make: make!, output: downloadPdf })}
        >
          Download PDF
        </button>
        <button disabled={!make} onClick={() => task.start({ make: make!, output: printSheets })}>
          Print
        </button>
      </div>
      <TaskProgress label="Making the sheets" task={task} status={task.status} />
    </>
  );
}
