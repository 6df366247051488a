import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { Choice } from '../../../browser/controls/fields.tsx';
import { DropZone } from '../../../browser/controls/files.tsx';
import type { FileAtPath } from '../../../browser/controls/folders.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import { InputError } from '../../../core/errors.ts';
import { capitalised, plural, printable } from '../../../core/format.ts';
import { LAYOUTS, LAYOUT_NAMES } from '../../class/layouts/index.ts';
import { WhichAssignmentError } from '../../class/layouts/teams.ts';
import { extensionOf } from '../../class/paths.ts';
import { arrivalsOf, describeArrivals, namesIn, type Namesakes } from './arrivals.ts';
import { readClass, type HandedIn } from './handed-in.ts';
import type { MarkBook } from './mark-book.ts';

const LAYOUT_OPTIONS = [
  ['', 'Found from the names'] as const,
  ...LAYOUT_NAMES.map((name) => [name, capitalised(name)] as const),
];

interface Props {
  book: MarkBook;
  assignment: string;
  /** Starts an empty class, and shows it. */
  addClass: () => MarkBook;
  onTaken: (book: MarkBook) => void;
}

/** What the teacher is asked, with what each of her answers does. */
interface Question {
  text: string;
  answers: [label: string, action: () => unknown][];
}

/** Puts submissions in the book. Where it cannot tell which class or which student they are, it asks. */
export function HandIn({ book, assignment, addClass, onTaken }: Props): JSX.Element {
  const [layout, setLayout] = useState('');
  const [said, say] = useState<{ problem?: string; question?: Question; status?: string }>({});

  async function take(files: FileAtPath[], given = layout): Promise<void> {
    try {
      const read = await readClass(files, { assignment, layout: given });
      const isLoose = files.every(
        ({ path }) => !path.includes('/') && extensionOf(path) !== '.zip',
      );
      chooseClass(read.works, isLoose, `Read as ${LAYOUTS[read.layout].title}.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!(error instanceof WhichAssignmentError)) {
        say({ problem: error.message });
        return;
      }
      const answers = error.assignments.map((name): Question['answers'][0] => [
        printable(name),
        () => take(files, `teams:${name}`),
      ]);
      say({ question: { text: 'Which assignment of the Teams export is this?', answers } });
    }
  }

  function chooseClass(works: HandedIn[], isLoose: boolean, status: string): void {
    const absent = book.absentFrom(arrivalsOf(works, book.students)).length;
    if (isLoose || absent === 0) return enter(works, { status });
    const text = `That holds the work of ${plural(works.length, 'student')}, and leaves out ${absent} of the class below.`;
    const startNewClass = (): void => {
      const added = addClass();
      added.take(arrivalsOf(works, []));
      onTaken(added);
    };
    const answers: Question['answers'] = [
      ['Add to the class', () => enter(works, { status })],
      ['Start a new class', startNewClass],
      ['Replace the class', () => enter(works, { status, replaces: true })],
    ];
    say({ question: { text, answers } });
  }

  function enter(
    works: HandedIn[],
    how: { status: string; replaces?: boolean; namesakes?: Namesakes },
  ): void {
    const arrivals = arrivalsOf(works, book.students, how.namesakes);
    const unsure = arrivals.filter(({ outcome }) => outcome === 'unsure');
    if (unsure.length > 0) {
      const answers: Question['answers'] = [
        ['Replace the earlier work', () => enter(works, { ...how, namesakes: 'same' })],
        ['Add as namesakes', () => enter(works, { ...how, namesakes: 'others' })],
      ];
      return say({
        question: {
          text: `The class already has other work under the name of ${namesIn(unsure)}.`,
          answers,
        },
      });
    }

    const isFirst = book.students.length === 0;
    const told = how.replaces ? 'The class was replaced.' : describeArrivals(arrivals);
    function change(): void {
      if (how.replaces) book.remove(book.absentFrom(arrivals));
      book.take(arrivals);
    }
    const { problem } = attempt(() => (isFirst ? change() : book.document.undoable(told, change)));
    say(problem ? { problem } : { status: isFirst ? how.status : `${how.status} ${told}` });
    if (!problem) onTaken(book);
  }

  return (
    <>
      <DropZone
        label="Choose a zip or files"
        onChoose={(files) => take(files.map((file) => ({ path: file.name, file })))}
        onFolder={take}
      >
        <Choice
          label="Layout of the export"
          value={layout}
          onChange={setLayout}
          options={LAYOUT_OPTIONS}
        />
        <span class="aside">
          Or drop them here. Each student needs a .py file, or a folder or zip of files. Their work
          stays in this browser.
        </span>
      </DropZone>
      {said.problem && <Notice>{said.problem}</Notice>}
      {said.status && book.students.length > 0 && <p class="aside">{said.status}</p>}
      {said.question && (
        <div class="notice row with-buttons">
          <span role="alert">{said.question.text}</span>
          {said.question.answers.map(([label, action]) => (
            <button key={label} onClick={() => void action()}>
              {label}
            </button>
          ))}
          <button onClick={() => say({})}>Cancel</button>
        </div>
      )}
    </>
  );
}
