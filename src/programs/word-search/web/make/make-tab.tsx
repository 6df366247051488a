import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { JobProgress, useWorker } from '../../../../browser/workers/use-worker.tsx';
import { download, fileNameFor } from '../../../../browser/download.ts';
import { Check, Choice, TextField } from '../../../../browser/controls/fields.tsx';
import { useForm } from '../../../../browser/state/form.ts';
import { Notice } from '../../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../../browser/program.ts';
import { drawSeed } from '../../../../browser/seed.ts';
import { Share } from '../../../../browser/controls/share.tsx';
import { plural } from '../../../../core/format.ts';
import { about } from '../../about.ts';
import { MEGABYTES } from '../../engine/file-sizes.ts';
import { gridOf } from '../../engine/grid.ts';
import type { MakeAndPrintOptions } from '../../engine/make/settings.ts';
import type { Engine } from '../engine.worker.ts';
import EngineWorker from '../engine.worker.ts?worker&inline';
import { GridView } from '../grid-view.tsx';
import { MakeFields, exampleValues, optionsFrom, type MakeForm } from './make-fields.tsx';
import type { Printer } from './printer.worker.ts';
import PrinterWorker from './printer.worker.ts?worker&inline';
import { linkToPuzzle, type SharedPuzzle } from '../play/puzzle-link.ts';
import { WordsInput, useWords } from '../words-input.tsx';

const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;

interface Props extends PageProps {
  onMade: (puzzle: SharedPuzzle) => void;
}

export function MakeTab({ settings, onMade }: Props): JSX.Element {
  const form = useForm(about.name, 'make', settings, exampleValues);
  const words = useWords(form);
  const options = optionsFrom(form.values, words.list.value?.entries ?? []);
  const engine = useWorker<Engine>(EngineWorker);
  const [made, setMade] = useState<{ puzzle: SharedPuzzle; notes: string[] }>();

  useLayoutEffect(() => {
    if (words.list.problem) return engine.stop(words.list.problem);
    engine.run(
      (api, report) => api.make({ ...options, copies: 1 }, report),
      ({ title, message, puzzles, notes }) => {
        const puzzle = { title, message, ...puzzles[0]! };
        setMade({ puzzle, notes });
        onMade(puzzle);
      },
    );
  }, [JSON.stringify(options), words.list.problem]);

  const current = engine.problem ? undefined : made;
  return (
    <div class="form-and-result">
      <section class="panel stack" aria-label="Words and settings">
        {form.problem && <Notice>{form.problem}</Notice>}
        <TextField label="Title" placeholder="Word search" {...form.bind('title')} />
        <WordsInput form={form} words={words} maxMegabytes={MEGABYTES.wordsToHide} />
        <MakeFields form={form} />
        <Printing form={form} options={options} ready={Boolean(current)} />
      </section>
      <section class="stack" aria-label="Puzzle">
        {engine.problem && <Notice>{engine.problem}</Notice>}
        {made && (
          <Preview
            puzzle={made.puzzle}
            stale={!current}
            onShuffle={() => form.set({ seed: String(drawSeed()) })}
          />
        )}
        <JobProgress label="Placing words" job={engine} />
        <p class="aside" role="status">
          {current &&
            [
              `${plural(current.puzzle.words.length, 'word')} placed.`,
              ...(words.list.value?.notes ?? []),
              ...current.notes,
            ].join(' ')}
        </p>
      </section>
    </div>
  );
}

function Preview(props: {
  puzzle: SharedPuzzle;
  stale: boolean;
  onShuffle: () => void;
}): JSX.Element {
  const { puzzle, stale, onShuffle } = props;
  const [answers, setAnswers] = useState(false);
  const grid = useMemo(() => gridOf(puzzle), [puzzle]);
  return (
    <>
      <div class="row">
        <button onClick={onShuffle}>Shuffle</button>
        <button disabled={stale} onClick={() => (location.hash = linkToPuzzle(puzzle))}>
          Play it
        </button>
        <Share title={puzzle.title} disabled={stale} route={() => linkToPuzzle(puzzle)} />
        <Check label="Show answers" value={answers} onChange={setAnswers} />
      </div>
      <div class={stale ? 'preview stack stale' : 'preview stack'} inert={stale}>
        <h2>{puzzle.title}</h2>
        <GridView grid={grid} outlined={answers ? puzzle.words : []} />
        <ul class="word-list">
          {puzzle.words.map(({ word, clue }) => (
            <li key={word}>
              {word} {clue && <span class="aside">{clue}</span>}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function Printing({
  form,
  options,
  ready,
}: {
  form: MakeForm;
  options: MakeAndPrintOptions;
  ready: boolean;
}): JSX.Element {
  const maker = useWorker<Engine>(EngineWorker);
  const printer = useWorker<Printer>(PrinterWorker);
  const problem = maker.problem ?? printer.problem;

  function print(): void {
    printer.stop();
    maker.run(
      (api, report) => api.make(options, report),
      (result) =>
        printer.run(
          (api, report) => api.print(result, result.print, report),
          (pdf) => download(fileNameFor(result.title, 'pdf'), 'application/pdf', pdf),
        ),
    );
  }

  return (
    <>
      <div class="fields">
        <TextField label="Different sheets" {...form.bind('copies')} />
        <Choice label="Paper" options={PAPERS} {...form.bind('paper')} />
      </div>
      <button class="primary" disabled={!ready} onClick={print}>
        {(maker.progress ?? printer.progress) === undefined ? 'Download PDF' : 'Making the PDF…'}
      </button>
      <JobProgress label="Placing words" job={maker} />
      <JobProgress label="Drawing pages" job={printer} />
      {problem && <Notice>{problem}</Notice>}
    </>
  );
}
