import type { JSX } from 'preact';
import { ARROW_KEYS } from '../../../browser/controls/arrow-keys.ts';
import { printable } from '../../../core/format.ts';
import type { PartMark, StudentMarks } from '../../markbook/marks.ts';
import type { ConfiguredAssignment } from '../../settings.ts';
import { isMisjudged, type MarkBook, type Student } from './mark-book.ts';

const SIGNS = { passed: '✓', failed: '✗', blocked: '–', unread: '?' };

/** A student, and one of their parts or else all of them. */
export interface Cell {
  name: string;
  part?: string;
}

interface Props {
  set: ConfiguredAssignment;
  book: MarkBook;
  marks: StudentMarks[];
  onOpen: (cell: Cell) => void;
}

export function MarksTable({ set, book, marks, onOpen }: Props): JSX.Element {
  return (
    <div class="scrolls">
      <table class="marks" aria-label="Marks">
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">Total</th>
            {set.parts.map(({ id, title, points }) => (
              <th key={id} scope="col" title={title}>
                {id}
                <small>of {points}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody onKeyDown={moveFocus}>
          {marks.map(({ name, points, outOf, parts, problem, late }, place) => (
            <tr key={name}>
              <th scope="row">
                <button onClick={() => onOpen({ name })}>
                  {printable(name)}
                  {late && ' (late)'}
                </button>
              </th>
              <td class="student-total">{points === null ? '–' : `${points} of ${outOf}`}</td>
              {problem && (
                <td class="aside no-mark" colSpan={set.parts.length}>
                  {problem}
                </td>
              )}
              {parts.map((part) => (
                <td key={part.id}>
                  {part.verdict !== 'person' && (
                    <button
                      class={part.verdict}
                      tabIndex={-1}
                      aria-label={`${name}, ${part.id}: ${part.verdict}, ${part.points} of ${part.outOf}`}
                      onClick={() => onOpen({ name, part: part.id })}
                    >
                      {SIGNS[part.verdict]} {part.verdict === 'unread' ? 'Look' : part.points}
                    </button>
                  )}
                  {part.passed === null && (
                    <JudgedPoints book={book} student={book.students[place]!} part={part} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function JudgedPoints(props: {
  book: MarkBook;
  student: Student;
  part: PartMark;
}): JSX.Element {
  const { book, student, part } = props;
  // In a box for numbers, the wheel and the arrow keys would change the points unseen.
  return (
    <input
      type="text"
      class="points"
      inputMode="decimal"
      autocomplete="off"
      aria-label={`${student.name}, ${part.id}: points out of ${part.outOf}`}
      aria-invalid={isMisjudged(student, { id: part.id, points: part.outOf })}
      value={student.judged[part.id] ?? ''}
      onInput={(event) => book.judge(student.name, part.id, event.currentTarget.value)}
    />
  );
}

/** Tab stops only at the names and the boxes. The arrow keys reach every other cell. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLTableSectionElement }): void {
  const step = ARROW_KEYS.get(event.key);
  const from = event.target as HTMLElement;
  const isBox = from instanceof HTMLInputElement;
  if (!step || (isBox && step.across)) return;
  event.preventDefault();
  const rows = Array.from(event.currentTarget.rows, (row) => [
    ...row.querySelectorAll<HTMLElement>(isBox ? 'input' : 'button'),
  ]).filter((cells) => cells.length > 0);
  const row = rows.findIndex((cells) => cells.includes(from));
  const cells = rows[row + step.down];
  const to = cells?.[Math.min(rows[row]!.indexOf(from) + step.across, cells.length - 1)];
  to?.focus();
  to?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
