import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Check, TextField } from '../../../../browser/controls/fields.tsx';
import { Share } from '../../../../browser/controls/share.tsx';
import { drawSeed } from '../../../../browser/seed.ts';
import { goToTab } from '../../../../browser/state/route.ts';
import { undoable } from '../../../../browser/state/undo.ts';
import type { View } from '../../../../browser/state/view.tsx';
import { TaskProgress, TaskResult } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { plural } from '../../../../core/format.ts';
import { MEGABYTES } from '../../engine/file-sizes.ts';
import { gridOf } from '../../engine/grid.ts';
import { engine } from '../call-engine.ts';
import { GridView } from '../grid-view.tsx';
import { linkToPuzzle, packPuzzle, type SharedPuzzle } from '../play/puzzle-link.ts';
import { choosePuzzle, offerMadePuzzle } from '../play/puzzles.ts';
import { WordsInput, entriesOf, wordsOf, type Words } from '../words-input.tsx';
import { MakeFields, makeForm, optionsFrom } from './make-fields.tsx';
import { Printing } from './printing.tsx';

const typedWords = wordsOf(makeForm);

/** The preview is the first sheet, whatever is chosen for printing. */
const NOT_IN_PREVIEW = {
  copies: '1',
  paper: 'a4',
  largePrint: '',
  noKey: '',
  nameLabel: '',
  keyLabel: '',
  answers: '',
};

type Input = typeof makeForm.value & { list: Words };

const making = new Task<Input, { puzzle: SharedPuzzle; notes: string[] }>(
  async ({ list, ...values }, context) => {
    const options = optionsFrom(values, entriesOf(list));
    const { title, message, puzzles, notes } = await engine.call(context, (api, report) =>
      api.make(options, report),
    );
    return { puzzle: { title, message, ...puzzles[0]! }, notes };
  },
);

export const makeView: View = { Component: MakeTab, keeps: [makeForm] };

function MakeTab(): JSX.Element {
  const words = typedWords.value;
  const status = making.follow({ ...makeForm.value, ...NOT_IN_PREVIEW, list: words });
  const { puzzle, notes = [] } = status.result ?? {};

  useLayoutEffect(() => {
    if (puzzle && !makeForm.isLinked) offerMadePuzzle(puzzle, { isExample: !makeForm.hasOwnWork });
  }, [puzzle]);

  const shuffle = (): void =>
    undoable('The grid is shuffled.', () => makeForm.set({ seed: String(drawSeed()) }));
  function playIt(): void {
    choosePuzzle(packPuzzle(puzzle!));
    goToTab('play');
  }

  return (
    <div class="form-and-result">
      <section class="panel stack" aria-label="Words and settings">
        <TextField label="Title" placeholder="Word search" {...makeForm.bind('title')} />
        <WordsInput form={makeForm} words={words} maxMegabytes={MEGABYTES.wordsToHide} />
        <MakeFields />
        <Printing options={puzzle && optionsFrom(makeForm.value, entriesOf(words))} />
      </section>
      <section class="stack" aria-label="Puzzle">
        <div class="row">
          <button onClick={shuffle}>Shuffle</button>
          <button disabled={!puzzle} onClick={playIt}>
            Play it
          </button>
          <Share
            title={puzzle?.title ?? ''}
            disabled={!puzzle}
            route={() => linkToPuzzle(puzzle!)}
          />
          <Check label="Show answers" {...makeForm.tick('answers')} />
        </div>
        <TaskProgress label="Placing words" task={making} status={status} />
        <TaskResult status={status}>{(made) => <Preview puzzle={made.puzzle} />}</TaskResult>
        <p class="aside" role="status">
          {puzzle &&
            [
              `${plural(puzzle.words.length, 'word')} placed.`,
              ...(words.list.value?.notes ?? []),
              ...notes,
            ].join(' ')}
        </p>
      </section>
    </div>
  );
}

function Preview({ puzzle }: { puzzle: SharedPuzzle }): JSX.Element {
  const grid = useMemo(() => gridOf(puzzle), [puzzle]);
  return (
    <div class="preview stack">
      <h2>{puzzle.title}</h2>
      <GridView grid={grid} outlined={makeForm.value.answers ? puzzle.words : []} />
      <ul class="word-list">
        {puzzle.words.map(({ word, clue }) => (
          <li key={word}>
            {word} {clue && <span class="aside">{clue}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
