import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Check } from '../../../browser/controls/fields.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import { changeRows, type Row, type Scheme } from '../../markbook/book.ts';
import { PYTHON_EXTENSIONS, extensionOf } from '../../class/paths.ts';
import type { ConfiguredAssignment } from '../../settings.ts';
import { hasPython } from '../python/index.ts';
import { HandIn } from './hand-in.tsx';
import { AskForHome, Unlock, WhereItIsKept } from './keeping/home-views.tsx';
import type { Classes, KeptClass } from './keeping/kept-class.ts';
import { OpenBook } from './keeping/open-book.tsx';
import { MarkingStatus, OtherScheme } from './marking-status.tsx';
import type { Marking } from './marking.ts';
import { ClassReview } from './review/class-review.tsx';

export interface Props {
  classes: Classes;
  marking: Marking;
  /** The assignment with a mark book's checks, if the page has that. */
  setFor: (scheme: Scheme) => ConfiguredAssignment | undefined;
  /** Puts the settings back as a mark book has them. */
  onGoBack?: (scheme: Scheme) => void;
}

/** Takes in a class's submissions, marks them, and lets the teacher go through them. */
export function ClassPanel({ classes, marking, setFor, onGoBack }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const kept = classes.kept();
  const book = kept.isEmpty ? undefined : kept.book.value;
  const { home, hidesNames = false } = kept.document.value;
  const canMark = hasPython && book !== undefined && setFor(book.scheme) !== undefined;

  function markWaiting(taker: KeptClass = kept): void {
    taker.whenSafe(() => {
      const set = hasPython && setFor(taker.book.peek()!.scheme);
      if (set) marking.start({ kept: taker, set });
    });
  }
  function markAgain(rows: Row[]): void {
    const names = rows.filter(canRunHere).map(({ work }) => work.name);
    kept.whenSafe(() => {
      kept.update((now) => changeRows(now, names, (row) => ({ ...row, marked: undefined })));
      markWaiting();
    });
  }

  return (
    <>
      <section class="panel stack">
        <div class="row heading">
          <h2>Mark the class</h2>
          <div class="row">
            {book && (
              <Check
                label="Hide the names"
                value={hidesNames}
                onChange={(isHidden) => kept.note({ hidesNames: isHidden })}
              />
            )}
            <OpenBook classes={classes} onProblem={setProblem} />
            {/* A file is hers. Removing its class from the list leaves it alone. */}
            {book && !home?.fileName && (
              <button
                onClick={() =>
                  kept.undoable('The class was cleared.', (now) => ({ ...now, rows: [] }))
                }
              >
                Clear the class
              </button>
            )}
          </div>
        </div>
        {problem && <Notice>{problem}</Notice>}
        {kept.isShut &&
          (home!.fileName ? (
            <p>
              The marks of this class are in <bdi>{home!.fileName}</bdi>. Open that to go on.
            </p>
          ) : (
            <Unlock kept={kept} />
          ))}
        {!kept.isShut && <HandIn key={kept} classes={classes} onTaken={markWaiting} />}
        {!hasPython && (
          <p>
            This copy of the page has no Python. Marking needs the full page, from{' '}
            <code>parlour web --out</code>.
          </p>
        )}
        {book && (
          <>
            <OtherScheme
              kept={kept}
              book={book}
              scheme={classes.scheme.value}
              onGoBack={onGoBack}
              onChange={markWaiting}
            />
            <MarkingStatus
              kept={kept}
              book={book}
              marking={marking}
              canMark={canMark}
              onMark={markWaiting}
              onMarkAgain={markAgain}
            />
            <WhereItIsKept kept={kept} book={book} />
          </>
        )}
        {kept.waitsForHome.value && <AskForHome kept={kept} />}
      </section>
      {book && (
        <ClassReview
          key={kept}
          kept={kept}
          book={book}
          onMarkAgain={canMark ? markAgain : undefined}
        />
      )}
    </>
  );
}

/** The command may have marked another language, and an earlier release may have had no room for the files. */
function canRunHere({ work, marked }: Row): boolean {
  const isPython =
    marked?.main === undefined || PYTHON_EXTENSIONS.includes(extensionOf(marked.main));
  return isPython && work.files[0]?.contents !== undefined;
}
