import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { DropZone } from '../../../browser/controls/files.tsx';
import type { FileAtPath } from '../../../browser/controls/folders.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import { InputError } from '../../../core/errors.ts';
import { plural } from '../../../core/format.ts';
import { extensionOf } from '../../class/export-names.ts';
import type { Submission } from '../../class/submissions.ts';
import type { MarkBook } from './mark-book.ts';
import { readClass } from './read-class.ts';

interface Props {
  book: MarkBook;
  assignment: string;
  /** Starts an empty class, and shows it. */
  addClass: () => MarkBook;
  onTaken: (book: MarkBook) => void;
}

/** Puts submissions in the book. A folder or a zip may be late work or another class, so it asks. */
export function HandIn({ book, assignment, addClass, onTaken }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [undecided, setUndecided] = useState<Submission[]>();

  function change(message: string, action: () => void): void {
    const isFirst = book.students.length === 0;
    const refusal = attempt(() =>
      isFirst ? action() : book.document.undoable(message, action),
    ).problem;
    setProblem(refusal);
    setUndecided(undefined);
    if (!refusal) onTaken(book);
  }
  const add = (submissions: Submission[]): void =>
    change(`The work of ${plural(submissions.length, 'student')} was added.`, () =>
      book.addToClass(submissions),
    );
  const replace = (submissions: Submission[]): void =>
    change('The class was replaced.', () => book.replaceClass(submissions));

  function startNewClass(submissions: Submission[]): void {
    const added = addClass();
    added.addToClass(submissions);
    onTaken(added);
  }

  async function take(files: FileAtPath[]): Promise<void> {
    try {
      const submissions = await readClass(files, assignment);
      const isLoose = files.every(
        ({ path }) => !path.includes('/') && extensionOf(path) !== '.zip',
      );
      setProblem(undefined);
      if (isLoose || book.absentFrom(submissions).length === 0) add(submissions);
      else setUndecided(submissions);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <>
      <DropZone
        label="Choose a zip or files"
        onChoose={(files) => take(files.map((file) => ({ path: file.name, file })))}
        onFolder={take}
      >
        <span class="aside">
          Or drop them here. Each student needs a .py file, or a folder with one. Their work stays
          in this browser.
        </span>
      </DropZone>
      {problem && <Notice>{problem}</Notice>}
      {undecided && (
        <div class="notice row with-buttons">
          <span role="alert">
            That holds the work of {plural(undecided.length, 'student')}, and leaves out{' '}
            {book.absentFrom(undecided).length} of the class below.
          </span>
          <button onClick={() => add(undecided)}>Add to the class</button>
          <button onClick={() => startNewClass(undecided)}>Start a new class</button>
          <button onClick={() => replace(undecided)}>Replace the class</button>
          <button onClick={() => setUndecided(undefined)}>Cancel</button>
        </div>
      )}
    </>
  );
}
