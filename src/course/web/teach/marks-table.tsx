import type { JSX } from 'preact';
import { ARROW_KEYS } from '../../../browser/controls/arrow-keys.ts';
import { printable } from '../../../core/format.ts';
import type { PartMark, StudentMarks } from '../../marks.ts';
import type { SetAssignment } from '../../settings.ts';
import { isMisjudged, type MarkBook } from './mark-book.ts';

/** A student's place in the class, and one of their parts or else all of them. */
export interface Cell {
  place: number;
  part?: string;
}

interface Props {
  set: SetAssignment;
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
          {marks.map(({ name, points, outOf, parts, problem }, place) => (
            <tr key={place}>
              <th scope="row">
                <button onClick={() => onOpen({ place })}>{printable(name)}</button>
              </th>
              <td class="student-total">{points === null ? '–' : `${points} of ${outOf}`}</td>
              {problem && (
                <td class="aside no-mark" colSpan={set.parts.length}>
                  {problem}
                </td>
              )}
              {parts.map((part) => (
                <td key={part.id}>
                  {part.passed === null ? (
                    <JudgedPoints book={book} place={place} part={part} />
                  ) : (
                    <button
                      class={part.passed ? 'passed' : 'failed'}
                      tabIndex={-1}
                      aria-label={`${name}, ${part.id}: ${part.passed ? 'passed' : 'failed'}, ${part.points} of ${part.outOf}`}
                      onClick={() => onOpen({ place, part: part.id })}
                    >
                      {part.passed ? '✓' : '✗'} {part.points}
                    </button>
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
  place: number;
  part: PartMark;
}): JSX.Element {
  const { book, place, part } = props;
  const student = book.register.students[place]!;
  return (
    <input
      type="number"
      min={0}
      max={part.outOf}
      step="any"
      aria-label={`${student.name}, ${part.id}: points out of ${part.outOf}`}
      aria-invalid={isMisjudged(student, { id: part.id, points: part.outOf })}
      value={student.judged[part.id] ?? ''}
      onInput={(event) => book.judge(place, part.id, event.currentTarget.value)}
    />
  );
}

/** Tab stops only at the names and the boxes. The arrow keys reach every other cell. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLTableSectionElement }): void {
  const step = ARROW_KEYS.get(event.key);
  const from = event.target;
  if (!step || !(from instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const rows = Array.from(event.currentTarget.rows, (row) => [...row.querySelectorAll('button')]);
  const row = rows.findIndex((buttons) => buttons.includes(from));
  const buttons = rows[row + step.down];
  const to = buttons?.[Math.min(rows[row]!.indexOf(from) + step.across, buttons.length - 1)];
  to?.focus();
  to?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
