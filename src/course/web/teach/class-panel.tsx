import type { JSX } from 'preact';
import { TextField } from '../../../browser/controls/fields.tsx';
import type { SavedDocument } from '../../../browser/state/document.ts';
import type { Documents } from '../../../browser/state/documents.ts';
import { TaskProgress } from '../../../browser/workers/task-views.tsx';
import { formatList, formatPercent, plural } from '../../../core/format.ts';
import type { Values } from '../../assignment.ts';
import type { ConfiguredAssignment } from '../../settings.ts';
import { hasPython, pythonProgress } from '../python/index.ts';
import { ClassMarks } from './class-marks.tsx';
import { HandIn } from './hand-in.tsx';
import { bookOf, type Classes, type MarkBook } from './mark-book.ts';
import type { Marking } from './marking.ts';

interface Props {
  /** The documents that say how it is set: settings, or assignments of her own. */
  assignments: Documents<object>;
  /** Nothing, while the one that is shown has a mistake. */
  set?: ConfiguredAssignment;
  classes: Classes;
  marking: Marking;
  onGoBack?: (values: Values) => void;
}

/** Takes in a class's submissions, and marks them. */
export function ClassPanel({ assignments, set, classes, marking, onGoBack }: Props): JSX.Element {
  const book = bookOf(classes.shown);
  const hasClass = book.students.length > 0;
  const other = hasClass ? otherAssignment(assignments, book) : undefined;
  const useShown = (): void =>
    book.document.update((value) => ({ ...value, assignment: assignments.shown.id }));

  function markNewWork(taker: MarkBook): void {
    marking.forget();
    taker.document.update((value) => ({ assignment: assignments.shown.id, ...value }));
    if (set && !otherAssignment(assignments, taker)) marking.start({ book: taker, set });
  }
  function clear(): void {
    book.document.undoable('The class was cleared.', () => book.remove(book.students));
  }

  return (
    <section class="panel stack">
      <div class="row heading">
        <h2>Mark the class</h2>
        {hasClass && <button onClick={clear}>Clear the class</button>}
      </div>
      {hasPython ? (
        <HandIn
          book={book}
          assignment={set?.assignment.about.name ?? ''}
          addClass={() => bookOf(classes.add())}
          onTaken={markNewWork}
        />
      ) : (
        <p>
          This copy of the page has no Python. Marking needs the full page, from{' '}
          <code>parlour web --out</code>.
        </p>
      )}
      {hasClass && !set && <p>The marks will show when the settings above are mended.</p>}
      {other && (
        <div class="notice row with-buttons">
          <span role="alert">
            This class is marked with “<bdi>{other.name}</bdi>”, so its marks are hidden.
          </span>
          <button onClick={() => assignments.show(other)}>Open that assignment</button>
          <button onClick={useShown}>Use the open one</button>
        </div>
      )}
      {hasClass && set && !other && (
        <>
          <Progress set={set} onGoBack={onGoBack} book={book} marking={marking} />
          {!book.markedOtherwise(set) && <ClassMarks set={set} book={book} />}
        </>
      )}
    </section>
  );
}

/** The settings that the class is marked with, if they are not those that are shown. */
function otherAssignment(
  { all, first, shown }: Documents<object>,
  book: MarkBook,
): SavedDocument<object> | undefined {
  const id = book.document.value.assignment ?? shown.id;
  const own = [...all, first].find((each) => each.id === id);
  return own === shown ? undefined : own;
}

/** How far the marking has got, and the way to go on with it. */
function Progress({
  set,
  book,
  marking,
  onGoBack,
}: Pick<Props, 'marking' | 'onGoBack'> & {
  set: ConfiguredAssignment;
  book: MarkBook;
}): JSX.Element {
  const { students } = book;
  const values = book.markedOtherwise(set)?.values;
  const status = marking.status?.input.book.document === book.document ? marking.status : undefined;

  if (values) {
    const earlier = Object.entries(values).map(([name, value]) => `${name} ${value}`);
    const how = onGoBack
      ? `under other settings (${formatList(earlier, 'and')})`
      : 'before the checks were changed';
    return (
      <div class="notice row with-buttons">
        <span role="alert">The class was marked {how}, so its marks are hidden.</span>
        {hasPython && <button onClick={() => marking.start({ book, set })}>Mark again</button>}
        {onGoBack && <button onClick={() => onGoBack(values)}>Go back to those settings</button>}
      </div>
    );
  }

  const programs = students.filter(({ problem }) => !problem).length;
  const waiting = book.waiting(set).length;
  const without = students.length - programs;
  function markAgain(): void {
    // A student whose files the browser had no room for could not be marked a second time.
    book.forgetVerdicts(students.filter(({ files }) => files[0]?.contents !== undefined));
    marking.start({ book, set });
  }
  const loaded = pythonProgress.value;
  const label = loaded < 1 ? `Unpacking Python: ${formatPercent(loaded, 0)}` : 'Marking';
  return (
    <div class="stack">
      <div class="row">
        <p role="status">
          Marked {programs - waiting} of {plural(programs, 'program')}.
          {without > 0 && ` Nothing to run for ${plural(without, 'student')}.`}
        </p>
        {hasPython && waiting > 0 && !status?.isRunning && (
          <button class="primary" onClick={() => marking.start({ book, set })}>
            Mark the rest
          </button>
        )}
        {hasPython && students.some(({ files }) => files.length > 1) && (
          <TextField
            label="File to run"
            placeholder="Found by its imports"
            value={book.document.value.main ?? ''}
            onChange={(main) => book.document.update((value) => ({ ...value, main }))}
          />
        )}
        {hasPython && !status?.isRunning && students.some(({ verdicts }) => verdicts) && (
          <button onClick={markAgain}>Mark again</button>
        )}
      </div>
      {!status?.isStopped && <TaskProgress label={label} task={marking} status={status} />}
    </div>
  );
}
