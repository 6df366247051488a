import type { JSX } from 'preact';
import { Choice, TextArea } from '../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../browser/controls/files.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import { Share } from '../../../browser/controls/share.tsx';
import { Form } from '../../../browser/state/form.ts';
import { undoable } from '../../../browser/state/undo.ts';
import type { View } from '../../../browser/state/view.tsx';
import { TaskProgress, TaskResult } from '../../../browser/workers/task-views.tsx';
import { Task } from '../../../browser/workers/task.ts';
import { formatCount, plural } from '../../../core/format.ts';
import { about } from '../about.ts';
import { BUILT_IN_PUZZLES, BUILT_IN_WORDS } from '../engine/classic/built-in.ts';
import { MEGABYTES } from '../engine/file-sizes.ts';
import { COUNTS } from '../wording/counts.ts';
import { engine } from './call-engine.ts';
import { DIRECTION_CHOICES } from './direction-choices.ts';
import type { Solution } from './engine.worker.ts';
import { GridView } from './grid-view.tsx';
import { WordsInput, entriesOf, wordsOf, type Words } from './words-input.tsx';

const EXAMPLE = {
  grid: BUILT_IN_PUZZLES.get('puzzle1')!,
  words: BUILT_IN_WORDS.join('\n'),
  file: '',
  column: '',
  clueColumn: '',
  directions: 'all',
};

const form = new Form('word-search/solve', () => EXAMPLE);
const typedWords = wordsOf(form);

const solving = new Task<{ grid: string; words: Words; directions: string }, Solution>(
  ({ grid, words, directions }, context) => {
    const puzzle = BUILT_IN_PUZZLES.get(grid.trim()) ?? grid;
    const entries = entriesOf(words);
    return engine.call(context, (api, report) => api.solve(puzzle, entries, directions, report));
  },
);

export const solveView: View = { Component: SolveTab, keeps: [form] };

function SolveTab(): JSX.Element {
  const { grid, directions } = form.value;
  const words = typedWords.value;
  const status = solving.follow({ grid, words, directions });

  return (
    <div class="form-and-result">
      <section class="panel stack" aria-label="Grid and words">
        <TextArea
          label="Grid"
          class="mono"
          rows={9}
          placeholder="One row a line"
          {...form.bind('grid')}
        />
        <OpenFile
          label="Open a grid"
          maxMegabytes={MEGABYTES.grid}
          onOpen={(text) => undoable('The file replaced the grid.', () => form.set({ grid: text }))}
        />
        <WordsInput form={form} words={words} maxMegabytes={MEGABYTES.wordsToFind} />
        <Choice label="Directions" options={DIRECTION_CHOICES} {...form.bind('directions')} />
        <Share title={about.title} />
      </section>
      <section class="stack" aria-label="Solution">
        <TaskProgress label="Searching" task={solving} status={status} />
        <TaskResult status={status}>{(solution) => <Solved {...solution} />}</TaskResult>
        <p class="aside">{words.list.value?.notes.join(' ')}</p>
      </section>
    </div>
  );
}

function Solved(solution: Solution): JSX.Element {
  const { grid, matches, matchCount, missing, missingCount, counts, wordCount } = solution;
  const isCut = !grid || matchCount > matches.length || wordCount > counts.length;
  return (
    <>
      <p role="status">
        Found {formatCount(wordCount - missingCount)} of {plural(wordCount, 'word')}, in{' '}
        {plural(matchCount, 'place')}.{' '}
        {missingCount > 0 && <strong>Missing: {missing.join(', ')}.</strong>}
      </p>
      {isCut && (
        <Notice>That is too much to show whole. “parlour word-search solve” lists it all.</Notice>
      )}
      {grid && <GridView grid={grid} outlined={matches} />}
      <table>
        <caption class="aside">The classic counts, which leave out diagonals</caption>
        <thead>
          <tr>
            <th>Word</th>
            {COUNTS.map(({ key, sign, name }) => (
              <th key={key} aria-label={name} title={name}>
                {sign}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {counts.map((count) => (
            <tr key={count.word}>
              <td>{count.word}</td>
              {COUNTS.map(({ key }) => (
                <td key={key}>{count[key]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <details>
        <summary>Places, and the letters left over</summary>
        <ul>
          {matches.map(({ word, start, end }) => (
            <li>
              {word}: row {start.row}, column {start.column} to row {end.row}, column {end.column}
            </li>
          ))}
        </ul>
        <p class="aside">Left over: {solution.leftOver || 'nothing'}</p>
      </details>
    </>
  );
}
