/** One student's code, runs, points and comments. A class can be gone through with the keys alone. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dialog } from '../../../../browser/controls/dialog.tsx';
import type { Row } from '../../../markbook/book.ts';
import { isOpen, marksOf } from '../../../markbook/marks.ts';
import { confirm } from '../../../markbook/review.ts';
import { changeRow, type Cell, type Reviewing } from './reviewing.ts';
import { StudentCode } from './student-code.tsx';
import { StudentParts } from './student-parts.tsx';

interface Props {
  reviewing: Reviewing;
  cell: Cell;
  /** The order in which she goes through them. */
  names: string[];
  onMarkAgain?: (rows: Row[]) => void;
  onClose: () => void;
}

export function StudentView({
  reviewing,
  cell,
  names,
  onMarkAgain,
  onClose,
}: Props): JSX.Element | null {
  const { book, label, open } = reviewing;
  const view = useRef<HTMLDivElement>(null);
  const rows = new Map(book.rows.map((each) => [each.work.name, each]));
  const order = names.filter((name) => rows.has(name));
  const [row, at] = [rows.get(cell.name), order.indexOf(cell.name)];

  // The dialog takes the focus as it opens, so this comes after.
  useLayoutEffect(() => {
    const box = [...(view.current?.querySelectorAll<HTMLInputElement>('[data-part]') ?? [])].find(
      ({ dataset }) => dataset.part === cell.part,
    );
    (box ?? view.current)?.focus();
    box?.select();
    box?.closest('section')!.scrollIntoView({ block: 'nearest' });
  }, [cell]);
  if (!row) return null;
  const { points, outOf, late, ready, codeChanged } = marksOf(book.scheme, row);

  const step = (by: number): void =>
    open({ name: order.at((at + by) % order.length)!, part: cell.part });

  /** The first after this part, going round the class. */
  function nextOpen(after = cell.part): Cell | undefined {
    const place = book.scheme.parts.findIndex(({ id }) => id === after);
    for (let ahead = 0; ahead <= order.length; ahead++) {
      const name = order[(at + ahead) % order.length]!;
      const parts = marksOf(book.scheme, rows.get(name)!).parts.slice(ahead === 0 ? place + 1 : 0);
      const part = parts.find(isOpen)?.id;
      if (part !== undefined) return { name, part };
    }
    return undefined;
  }

  function follow(event: KeyboardEvent, close: () => void): void {
    const from = event.target as HTMLElement;
    const part = from.closest<HTMLElement>('[data-id]')?.dataset.id;
    const by = { PageDown: 1, PageUp: -1 }[event.key];
    const isOnward =
      event.key === 'Enter' &&
      (from === view.current || (from instanceof HTMLInputElement && part !== undefined));
    if (by) step(by);
    else if (!isOnward) return;
    else if (from.ariaInvalid !== 'true') {
      const next = nextOpen(part);
      if (next) open(next);
      else close();
    }
    event.preventDefault();
  }

  const next = nextOpen();
  return (
    <Dialog label={label(row)} class="wide student" onClose={onClose}>
      {(close) => (
        <div
          class="student-view"
          ref={view}
          tabIndex={-1}
          onKeyDown={(event) => follow(event, close)}
        >
          <div class="row heading">
            <div>
              <h2 class="prose">
                {label(row)} {late && <span class="badge">late</span>}
              </h2>
              <p role="status">
                {points === null ? 'No mark' : `${points} of ${outOf} points`}
                {ready ? '' : ', not ready'}.{' '}
                <span class="aside">
                  Student {at + 1} of {order.length}
                </span>
              </p>
            </div>
            <div class="row">
              <button aria-keyshortcuts="PageUp" onClick={() => step(-1)}>
                Previous
              </button>
              <button aria-keyshortcuts="PageDown" onClick={() => step(1)}>
                Next
              </button>
              <button disabled={!next} onClick={() => open(next!)}>
                Next open part
              </button>
              {onMarkAgain && !row.work.problem && (
                <button onClick={() => onMarkAgain([row])}>Mark again</button>
              )}
              <button onClick={close}>Close</button>
            </div>
          </div>
          {codeChanged && (
            <div class="notice row with-buttons">
              <span>The code has changed since you decided or commented.</span>
              <button onClick={() => changeRow(reviewing, row, confirm)}>My decisions stand</button>
            </div>
          )}
          <div class="panes" key={cell.name}>
            <StudentParts reviewing={reviewing} row={row} chosen={cell.part} />
            <StudentCode reviewing={reviewing} row={row} />
          </div>
          <p class="aside keys">
            Enter goes to the next open part, and Page Down and Page Up to other students. Press a
            line’s number to comment on it.
          </p>
        </div>
      )}
    </Dialog>
  );
}
