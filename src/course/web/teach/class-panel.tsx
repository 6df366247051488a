import type { JSX } from 'preact';
import { TaskProgress } from '../../../browser/workers/task-views.tsx';
import { formatList, formatPercent, plural } from '../../../core/format.ts';
import type { SetAssignment } from '../../settings.ts';
import { hasPython, pythonProgress } from '../python/index.ts';
import { ClassMarks } from './class-marks.tsx';
import { HandIn } from './hand-in.tsx';
import type { MarkBook } from './mark-book.ts';
import type { Marking } from './marking.ts';
import type { SettingsForm } from './settings-form.ts';

interface Props {
  form: SettingsForm;
  book: MarkBook;
  marking: Marking;
}

/** Takes in a class's submissions, and marks them. */
export function ClassPanel({
  form,
  book,
  marking,
  addClass,
}: Props & { addClass: () => MarkBook }): JSX.Element {
  const set = form.chosen.value.value;
  const hasClass = book.students.length > 0;

  function markNewWork(taker: MarkBook): void {
    marking.forget();
    const chosen = form.chosen.value.value;
    if (chosen) marking.start({ book: taker, set: chosen });
  }
  function clear(): void {
    book.document.undoable('The class was cleared.', () => book.replaceClass([]));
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
          assignment={form.usual.assignment.about.name}
          addClass={addClass}
          onTaken={markNewWork}
        />
      ) : (
        <p>
          This copy of the page has no Python. Marking needs the full page, from{' '}
          <code>parlour web --out</code>.
        </p>
      )}
      {hasClass && !set && <p>The marks will show when the settings above are mended.</p>}
      {hasClass && set && <Progress set={set} form={form} book={book} marking={marking} />}
      {hasClass && set && !book.otherValues(set) && <ClassMarks set={set} book={book} />}
    </section>
  );
}

/** How far the marking has got, and the way to go on with it. */
function Progress({ set, form, book, marking }: Props & { set: SetAssignment }): JSX.Element {
  const { students } = book;
  const values = book.otherValues(set);
  const status = marking.status?.input.book.document === book.document ? marking.status : undefined;

  if (values) {
    const earlier = Object.entries(values).map(([name, value]) => `${name} ${value}`);
    const goBack = (): void =>
      form.fill('The settings were put back.', { values, parts: set.parts });
    return (
      <div class="notice row with-buttons">
        <span role="alert">
          The class was marked under other settings ({formatList(earlier, 'and')}), so its marks are
          hidden.
        </span>
        {hasPython && <button onClick={() => marking.start({ book, set })}>Mark again</button>}
        <button onClick={goBack}>Go back to those settings</button>
      </div>
    );
  }

  const programs = students.filter(({ problem }) => !problem).length;
  const waiting = book.waiting(set).length;
  const without = students.length - programs;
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
      </div>
      {!status?.isStopped && <TaskProgress label={label} task={marking} status={status} />}
    </div>
  );
}
