import './review.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MarkBook, Row } from '../../../markbook/book.ts';
import { earlierComments } from '../../../markbook/review.ts';
import type { KeptClass } from '../keeping/kept-class.ts';
import { MarksTable, sortedRows, type Order } from './marks-table.tsx';
import { EARLIER_COMMENTS, labelsFor, type Cell, type Reviewing } from './reviewing.ts';
import { SendBack } from './send-back.tsx';
import { SimilarPanel } from './similar-panel.tsx';
import { Spread } from './spread.tsx';
import { StudentView } from './student-view.tsx';
import { ToDo } from './to-do.tsx';

const MOST_COMMENTS_OFFERED = 200;

interface Props {
  kept: KeptClass;
  book: MarkBook;
  onMarkAgain?: (rows: Row[]) => void;
}

/** From what needs the teacher to the files that go home. */
export function ClassReview({ kept, book, onMarkAgain }: Props): JSX.Element {
  const [order, setOrder] = useState<Order>({ by: 'name', isReversed: false });
  // While she goes from student to student, her own points must not shuffle them.
  const [opened, setOpened] = useState<{ cell: Cell; names: string[] }>();
  const { hidesNames = false } = kept.document.value;
  const reviewing: Reviewing = {
    kept,
    book,
    hidesNames,
    label: labelsFor(book, hidesNames),
    open: (cell) => setOpened({ cell, names: opened?.names ?? rows.map(({ work }) => work.name) }),
  };
  const rows = sortedRows(reviewing, order);

  return (
    <>
      <ToDo reviewing={reviewing} rows={rows} />
      <section class="panel stack">
        <h2>Marks</h2>
        <MarksTable reviewing={reviewing} rows={rows} order={order} onSort={setOrder} />
      </section>
      <Spread book={book} />
      <SimilarPanel reviewing={reviewing} />
      <SendBack reviewing={reviewing} />
      {opened && (
        <StudentView
          reviewing={reviewing}
          {...opened}
          onMarkAgain={onMarkAgain}
          onClose={() => setOpened(undefined)}
        />
      )}
      <datalist id={EARLIER_COMMENTS}>
        {earlierComments(book.rows)
          .slice(0, MOST_COMMENTS_OFFERED)
          .map((text) => (
            <option key={text} value={text} />
          ))}
      </datalist>
    </>
  );
}
