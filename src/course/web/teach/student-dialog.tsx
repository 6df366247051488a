import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printable, printableLines } from '../../../core/format.ts';
import { LINE_END } from '../../../core/text.ts';
import type { StudentMarks } from '../../marks.ts';
import type { MarkBook } from './mark-book.ts';
import { JudgedPoints, type Cell } from './marks-table.tsx';

interface Props {
  book: MarkBook;
  cell: Cell;
  student: StudentMarks;
  onClose: () => void;
}

/** A cell's feedback, over the student's code. For a name, that of every part that did not pass. */
export function StudentDialog({ book, cell, student, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const { name, file, points, outOf, parts, problem } = student;
  const shown = parts.filter(({ id, passed }) => (cell.part ? id === cell.part : !passed));
  const program = book.programOf(cell.place);

  return (
    <dialog ref={dialog} class="panel wide" aria-label={name} onClose={onClose}>
      <div class="stack">
        <div class="row heading">
          <h2 class="prose">{printable(name)}</h2>
          <button onClick={() => dialog.current!.close()}>Close</button>
        </div>
        <p>{problem ?? `${points} of ${outOf} points.`}</p>
        {shown.map((part) => (
          <section key={part.id} class="stack">
            <h3>
              {part.id}:{' '}
              {part.passed === null ? 'you judge this' : part.passed ? 'passed' : 'failed'}
            </h3>
            <p class="aside">{part.title}</p>
            {part.passed === false && <pre class="feedback">{part.feedback}</pre>}
            {part.passed === null && (
              <p>
                <JudgedPoints book={book} place={cell.place} part={part} /> of {part.outOf}
              </p>
            )}
          </section>
        ))}
        {program && (
          <>
            <h3 class="prose">{printable(file)}</h3>
            <Listing code={new TextDecoder().decode(program)} />
          </>
        )}
      </div>
    </dialog>
  );
}

/** The lines are numbered, since feedback names them. */
function Listing({ code }: { code: string }): JSX.Element {
  const lines = code.trimEnd().split(LINE_END);
  return (
    <div class="scrolls listing" tabIndex={0} role="group" aria-label="The code">
      <pre aria-hidden="true">{lines.map((_, place) => place + 1).join('\n')}</pre>
      <pre>{printableLines(lines.join('\n').replaceAll('\t', '    '))}</pre>
    </div>
  );
}
