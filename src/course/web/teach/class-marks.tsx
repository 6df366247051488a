import { strToU8 } from 'fflate';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Bars } from '../../../browser/controls/bars.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import { downloadCsv, downloadZip } from '../../../browser/download.ts';
import { formatCsv } from '../../../core/files/csv.ts';
import { plural } from '../../../core/format.ts';
import { failuresByPart, isWaiting, marksTable, type StudentMarks } from '../../markbook/marks.ts';
import { reportFileNames, reportPage } from '../../reports/report-page.ts';
import type { ConfiguredAssignment } from '../../settings.ts';
import { isMisjudged, marksOf, type MarkBook } from './mark-book.ts';
import { MarksTable, type Cell } from './marks-table.tsx';
import { StudentDialog } from './student-dialog.tsx';

const MOST_FAILED_PARTS_SHOWN = 5;

/** The table, what it says about the class, and the files that can be made of it. */
export function ClassMarks({
  set,
  book,
}: {
  set: ConfiguredAssignment;
  book: MarkBook;
}): JSX.Element {
  const [cell, setCell] = useState<Cell>();
  const { students } = book;
  const marks = students.map((student) => marksOf(set, student));
  const unread = marks
    .flatMap(({ parts }) => parts)
    .filter((part) => part.verdict === 'unread' && isWaiting(part)).length;
  const opened = marks.find(({ name }) => name === cell?.name);
  const [fault] = students.flatMap((student, place) =>
    set.parts
      .filter(
        (part, column) =>
          marks[place]!.parts[column]?.passed === null && isMisjudged(student, part),
      )
      .map(
        ({ id, points }) =>
          `${student.name}’s points for ${id} must be from 0 to ${points}, with at most two decimal places.`,
      ),
  );

  return (
    <>
      <p class="aside">
        Open a name or a cell for its feedback and the code. The arrow keys move between them.
        {set.parts.some(({ check }) => !check) &&
          ' A part that you judge counts in the total once you give it points.'}
      </p>
      {unread > 0 && (
        <p class="notice">
          Parlour could not read {plural(unread, 'part')}, marked “?”. Look at each run, and give
          its points. Until then it counts as 0.
        </p>
      )}
      <MarksTable set={set} book={book} marks={marks} onOpen={setCell} />
      {fault && <Notice>{fault}</Notice>}
      <div class="row">
        <button disabled={Boolean(fault)} onClick={() => saveMarks(set, marks)}>
          Save the marks as CSV
        </button>
        <button disabled={Boolean(fault)} onClick={() => saveReports(set, marks)}>
          Save the reports as a zip
        </button>
      </div>
      <MostFailed set={set} marks={marks} />
      {opened && (
        <StudentDialog
          book={book}
          partId={cell?.part}
          student={opened}
          onClose={() => setCell(undefined)}
        />
      )}
    </>
  );
}

function MostFailed({
  set,
  marks,
}: {
  set: ConfiguredAssignment;
  marks: StudentMarks[];
}): JSX.Element | null {
  const marked = marks.filter(({ points }) => points !== null).length;
  const failures = failuresByPart(set, marks).slice(0, MOST_FAILED_PARTS_SHOWN);
  if (marked === 0) return null;
  if (failures.length === 0) return <p>Nobody failed any part.</p>;
  const label = 'The parts that most of the class failed';
  return (
    <div class="stack most-failed">
      <h3>{label}</h3>
      <Bars
        label={label}
        rows={failures.map(({ id, title, failed }) => [`${id}: ${title}`, failed])}
        most={marked}
        format={(failed) => `${failed} of ${marked}`}
      />
    </div>
  );
}

function saveMarks(set: ConfiguredAssignment, marks: StudentMarks[]): void {
  const csv = `${formatCsv(marksTable(set, marks))}\n`;
  downloadCsv(`${set.assignment.about.name}-marks.csv`, csv);
}

function saveReports(set: ConfiguredAssignment, marks: StudentMarks[]): void {
  const reports = reportFileNames(marks.map(({ name }) => name)).map(
    (file, place) => [file, strToU8(reportPage(set, marks[place]!))] as const,
  );
  downloadZip(`${set.assignment.about.name}-reports.zip`, reports);
}
