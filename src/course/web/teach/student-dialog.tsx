import type { JSX } from 'preact';
import { Dialog } from '../../../browser/controls/dialog.tsx';
import { printable, printableLines } from '../../../core/format.ts';
import { LINE_END } from '../../../core/text.ts';
import { sourcesOf } from '../../class/main-files.ts';
import { PYTHON_EXTENSIONS } from '../../class/paths.ts';
import type { StudentMarks } from '../../markbook/marks.ts';
import { filesOf } from './handed-in.ts';
import type { MarkBook } from './mark-book.ts';
import { JudgedPoints } from './marks-table.tsx';

interface Props {
  book: MarkBook;
  partId?: string;
  student: StudentMarks;
  onClose: () => void;
}

/** A cell's feedback, over the student's code. For a name, that of every part that did not pass. */
export function StudentDialog({ book, partId, student, onClose }: Props): JSX.Element {
  const { name, main, points, outOf, parts, problem } = student;
  const shown = parts.filter(({ id, passed }) => (partId ? id === partId : !passed));
  const kept = book.students.find((each) => each.name === name)!;
  const sources = [...sourcesOf(filesOf(kept), { extensions: PYTHON_EXTENSIONS })];
  sources.sort(([one], [another]) => Number(another === main) - Number(one === main));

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
                {part.id}: {part.verdict === 'person' ? 'you judge this' : part.verdict}
              </h3>
              <p class="aside">{part.title}</p>
              {part.verdict !== 'person' && part.feedback && (
                <pre class="feedback">{part.feedback}</pre>
              )}
              {part.passed === null && (
                <p>
                  <JudgedPoints book={book} student={kept} part={part} /> of {part.outOf}
                </p>
              )}
            </section>
          ))}
          {sources.map(([path, code]) => (
            <section key={path} class="stack">
              <h3 class="prose">{printable(path)}</h3>
              <Listing path={path} code={code} />
            </section>
          ))}
        </>
      )}
    </Dialog>
  );
}

/** The lines are numbered, since feedback names them. */
function Listing({ path, code }: { path: string; code: string }): JSX.Element {
  const lines = code.trimEnd().split(LINE_END);
  return (
    <div class="scrolls listing" tabIndex={0} role="group" aria-label={`The code of ${path}`}>
      <pre aria-hidden="true">{lines.map((_, place) => place + 1).join('\n')}</pre>
      <pre>{printableLines(lines.join('\n').replaceAll('\t', '    '))}</pre>
    </div>
  );
}
