import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ARROW_KEYS } from '../../../../browser/controls/arrow-keys.ts';
import { byName } from '../../../class/students.ts';
import { isSyntaxError } from '../../../judge/findings.ts';
import type { Row } from '../../../markbook/book.ts';
import { isWaiting, marksOf, type PartMark } from '../../../markbook/marks.ts';
import { PointsBox } from './boxes.tsx';
import type { Reviewing } from './reviewing.ts';

/** Only the rows in view are drawn, with a few to spare above and below. */
const SPARE_ROWS = 6;
const ROWS_DRAWN = 36;

/** Each has a sign of its own, so that colour is not the only way to tell them apart. */
const LOOKS = {
  passed: ['✓', 'passed'],
  failed: ['✗', 'failed'],
  syntax: ['{!}', 'syntax error'],
  blocked: ['⊘', 'blocked'],
  unread: ['?', 'unread'],
  person: ['', 'for you'],
  decided: ['✎', 'decided'],
} as const;

export interface Order {
  /** "name", "total" or a part's place. */
  by: 'name' | 'total' | number;
  isReversed: boolean;
}

export function sortedRows(
  { book, label, hidesNames }: Reviewing,
  { by, isReversed }: Order,
): Row[] {
  const byLabel = hidesNames
    ? book.rows.toSorted((a, b) => byName({ name: label(a) }, { name: label(b) }))
    : book.rows;
  const pointsOf = (row: Row): number => {
    const marks = marksOf(book.scheme, row);
    const part = typeof by === 'number' ? marks.parts[by] : undefined;
    return (by === 'total' ? marks.points : part && !isWaiting(part) ? part.points : null) ?? -1;
  };
  const sorted = by === 'name' ? byLabel : byLabel.toSorted((a, b) => pointsOf(a) - pointsOf(b));
  return isReversed ? sorted.toReversed() : sorted;
}

export function lookOf(part: PartMark): keyof typeof LOOKS {
  return part.decided ? 'decided' : isSyntaxError(part) ? 'syntax' : part.verdict;
}

interface Props {
  reviewing: Reviewing;
  rows: Row[];
  order: Order;
  onSort: (order: Order) => void;
}

export function MarksTable({ reviewing, rows, order, onSort }: Props): JSX.Element {
  const { parts } = reviewing.book.scheme;
  const body = useRef<HTMLTableSectionElement>(null);
  const [rowHeight, setRowHeight] = useState(44);
  const [top, setTop] = useState(0);
  useLayoutEffect(
    () =>
      setRowHeight(
        body.current!.querySelector('[aria-rowindex]')?.getBoundingClientRect().height || rowHeight,
      ),
    [rows.length],
  );
  const first = Math.max(0, Math.min(top - SPARE_ROWS, rows.length - ROWS_DRAWN));
  const drawn = rows.slice(first, first + ROWS_DRAWN);
  const gap = (count: number): JSX.Element | false =>
    count > 0 && <tr aria-hidden="true" style={{ height: `${count * rowHeight}px` }} />;
  // The very same element is not drawn again, so scrolling costs only the rows that come into view.
  const elements = useMemo(() => new Map<Row, JSX.Element>(), [reviewing, rows]);
  function rowAt(row: Row, place: number): JSX.Element {
    if (!elements.has(row))
      elements.set(
        row,
        <StudentRow key={row.work.name} reviewing={reviewing} row={row} number={place + 2} />,
      );
    return elements.get(row)!;
  }

  function heading(by: Order['by'], text: string, below?: string, title?: string): JSX.Element {
    const isSorted = order.by === by;
    return (
      <th
        key={by}
        scope="col"
        aria-sort={isSorted ? (order.isReversed ? 'descending' : 'ascending') : undefined}
      >
        <button
          title={title}
          onClick={() => onSort({ by, isReversed: isSorted && !order.isReversed })}
        >
          {text}
          {below && <small>{below}</small>}
        </button>
      </th>
    );
  }

  return (
    <>
      <div
        class="scrolls"
        onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / rowHeight))}
      >
        <table class="marks" aria-label="Marks" aria-rowcount={rows.length + 1}>
          <thead>
            <tr>
              {heading('name', 'Student')}
              {heading('total', 'Total')}
              {parts.map(({ id, title, points }, place) =>
                heading(place, id, `of ${points}`, title),
              )}
            </tr>
          </thead>
          <tbody ref={body} onKeyDown={moveFocus}>
            {gap(first)}
            {drawn.map((row, place) => rowAt(row, first + place))}
            {gap(rows.length - first - drawn.length)}
          </tbody>
        </table>
      </div>
      <p class="aside row key">
        {Object.entries(LOOKS).map(
          ([look, [sign, meaning]]) =>
            sign && (
              <span key={look}>
                <b class={look}>{sign}</b> {meaning}
              </span>
            ),
        )}
        <span>
          Open a name or a cell for the code and the run. The arrow keys move between them.
        </span>
      </p>
    </>
  );
}

function StudentRow({
  reviewing,
  row,
  number,
}: {
  reviewing: Reviewing;
  row: Row;
  number: number;
}): JSX.Element {
  const { book, label, open, hidesNames } = reviewing;
  const { points, outOf, parts, problem, late, ready, codeChanged } = marksOf(book.scheme, row);
  const { name } = row.work;
  return (
    <tr aria-rowindex={number}>
      <th scope="row">
        <div>
          <button onClick={() => open({ name })}>{label(row)}</button>
          {late && <span class="badge">late</span>}
          {codeChanged && <span class="badge">new code</span>}
        </div>
      </th>
      <td class={`student-total ${ready ? '' : 'waits'}`}>
        {points === null ? '–' : `${points} of ${outOf}`}
      </td>
      {parts.length === 0 && (
        <td class="aside no-mark" colSpan={book.scheme.parts.length}>
          <div>{hidesNames && row.work.problem ? 'There is nothing to run.' : problem}</div>
        </td>
      )}
      {parts.map((part) => {
        const look = lookOf(part);
        return (
          <td key={part.id}>
            <div>
              {(part.verdict !== 'person' || part.decided) && (
                <button
                  class={look}
                  tabIndex={-1}
                  aria-label={`${label(row)}, ${part.id}: ${LOOKS[look][1]}, ${part.points} of ${part.outOf}`}
                  onClick={() => open({ name, part: part.id })}
                >
                  {LOOKS[look][0]} {part.passed !== null && part.points}
                </button>
              )}
              {part.passed === null && <PointsBox reviewing={reviewing} row={row} part={part} />}
            </div>
          </td>
        );
      })}
    </tr>
  );
}

/** Tab stops only at the names and the boxes. The arrow keys reach every other cell. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLTableSectionElement }): void {
  const step = ARROW_KEYS.get(event.key);
  const from = event.target as HTMLElement;
  const kind = from instanceof HTMLInputElement ? 'input' : 'button';
  if (!step || (kind === 'input' && step.across)) return;
  event.preventDefault();
  const cell = from.closest<HTMLTableCellElement>('td, th')!;
  const row = cell.parentElement as HTMLTableRowElement;
  const rows = [...event.currentTarget.rows];
  const line = step.down
    ? rows.map(
        (each) => each.cells[cell.cellIndex] ?? (kind === 'button' ? each.cells[0] : undefined),
      )
    : [...row.cells];
  const at = line.indexOf(cell);
  const ahead = step.down + step.across > 0 ? line.slice(at + 1) : line.slice(0, at).reverse();
  const to = ahead.map((each) => each?.querySelector(kind)).find(Boolean);
  to?.focus();
  to?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
