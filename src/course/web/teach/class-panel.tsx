import type { JSX } from 'preact';
import { TextField } from '../../../browser/controls/fields.tsx';
import { TaskProgress } from '../../../browser/workers/task-views.tsx';
import { formatList, formatPercent, plural } from '../../../core/format.ts';
import type { ConfiguredAssignment } from '../../settings.ts';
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
  const other = hasClass ? otherAssignment(form, book) : undefined;
  const useShown = (): void =>
    book.document.update((value) => ({ ...value, assignment: form.shown.id }));

  function markNewWork(taker: MarkBook): void {
    marking.forget();
    taker.document.update((value) => ({ assignment: form.shown.id, ...value }));
    const chosen = form.chosen.value.value;
    if (chosen && !otherAssignment(form, taker)) marking.start({ book: taker, set: chosen });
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
      {other && (
        <div class="notice row with-buttons">
          <span role="alert">
            This class is marked with “<bdi>{other.name}</bdi>”, so its marks are hidden.
          </span>
          <button onClick={() => form.show(other)}>Open that assignment</button>
          <button onClick={useShown}>Use the open one</button>
        </div>
      )}
      {hasClass && set && !other && (
        <>
          <Progress set={set} form={form} book={book} marking={marking} />
          {!book.otherValues(set) && <ClassMarks set={set} book={book} />}
        </>
      )}
    </section>
  );
}

/** The settings that the class is marked with, if they are not those that are shown. */
function otherAssignment(form: SettingsForm, book: MarkBook): SettingsForm['shown'] | undefined {
  const id = book.document.value.assignment ?? form.shown.id;
  const own = [...form.all, form.first].find((each) => each.id === id);
  return own === form.shown ? undefined : own;
}

/** How far the marking has got, and the way to go on with it. */
function Progress({
  set,
  form,
  book,
  marking,
}: Props & { set: ConfiguredAssignment }): JSX.Element {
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
