import type { JSX } from 'preact';
import { Dialog } from '../../../browser/controls/dialog.tsx';
import { printable, printableLines } from '../../../core/format.ts';
import { LINE_END } from '../../../core/text.ts';
import type { StudentMarks } from '../../marks.ts';
import { programOf, type MarkBook } from './mark-book.ts';
import { JudgedPoints } from './marks-table.tsx';

interface Props {
  book: MarkBook;
  partId?: string;
  student: StudentMarks;
  onClose: () => void;
}

/** A cell's feedback, over the student's code. For a name, that of every part that did not pass. */
export function StudentDialog({ book, partId, student, onClose }: Props): JSX.Element {
  const { name, file, points, outOf, parts, problem } = student;
  const shown = parts.filter(({ id, passed }) => (partId ? id === partId : !passed));
  const kept = book.students.find((each) => each.name === name)!;
  const program = programOf(kept);

  return (
    <Dialog label={name} class="wide" onClose={onClose}>
      {(close) => (
        <>
          <div class="row heading">
            <h2 class="prose">{printable(name)}</h2>
            <button onClick={close}>Close</button>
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
                  <JudgedPoints book={book} student={kept} part={part} /> of {part.outOf}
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
        </>
      )}
    </Dialog>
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
