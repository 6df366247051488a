import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { JobProgress, useWorker } from '../../../browser/workers/use-worker.tsx';
import { Choice, TextArea } from '../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../browser/controls/files.tsx';
import { useForm } from '../../../browser/state/form.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { formatCount, plural } from '../../../core/format.ts';
import { about } from '../about.ts';
import { BUILT_IN_PUZZLES, BUILT_IN_WORDS } from '../engine/classic/built-in.ts';
import { MEGABYTES } from '../engine/file-sizes.ts';
import { COUNTS } from '../wording/counts.ts';
import { DIRECTION_CHOICES } from './direction-choices.ts';
import type { Engine, Solution } from './engine.worker.ts';
import EngineWorker from './engine.worker.ts?worker&inline';
import { GridView } from './grid-view.tsx';
import { WordsInput, useWords } from './words-input.tsx';

const EXAMPLE = {
  grid: BUILT_IN_PUZZLES.get('puzzle1')!,
  words: BUILT_IN_WORDS.join('\n'),
  file: '',
  column: '',
  directions: 'all',
};

export function SolveTab({ settings }: PageProps): JSX.Element {
  const form = useForm(about.name, 'solve', settings, () => EXAMPLE);
  const { grid, directions } = form.values;
  const words = useWords(form);
  const engine = useWorker<Engine>(EngineWorker);
  const [solution, setSolution] = useState<Solution>();

  useLayoutEffect(() => {
    const { value: list, problem } = words.list;
    const puzzle = BUILT_IN_PUZZLES.get(grid.trim()) ?? grid;
    if (list)
      engine.run((api, report) => api.solve(puzzle, list.entries, directions, report), setSolution);
    else engine.stop(problem);
  }, [grid, words, directions]);

  return (
    <div class="form-and-result">
      <section class="panel stack" aria-label="Grid and words">
        {form.problem && <Notice>{form.problem}</Notice>}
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
          onOpen={(text) => form.set({ grid: text })}
        />
        <WordsInput form={form} words={words} maxMegabytes={MEGABYTES.wordsToFind} />
        <Choice label="Directions" options={DIRECTION_CHOICES} {...form.bind('directions')} />
      </section>
      <section class="stack" aria-label="Solution">
        <JobProgress label="Searching" job={engine} />
        {engine.problem ? <Notice>{engine.problem}</Notice> : solution && <Solved {...solution} />}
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
