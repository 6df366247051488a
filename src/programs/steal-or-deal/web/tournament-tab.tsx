import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Working } from '../../../browser/background.tsx';
import { Check, Choice, TextField } from '../../../browser/fields.tsx';
import { download } from '../../../browser/files.tsx';
import { useForm } from '../../../browser/form.ts';
import { Notice } from '../../../browser/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { drawSeed } from '../../../browser/seed.ts';
import { Share } from '../../../browser/share.tsx';
import { useJob } from '../../../browser/use-job.ts';
import { formatCsv } from '../../../core/csv.ts';
import { plural } from '../../../core/format.ts';
import { about } from '../about.ts';
import { parseTerms } from '../engine/terms.ts';
import {
  firstMatch,
  tournamentJob,
  type TournamentOptions,
  type TournamentResult,
} from '../engine/tournament.ts';
import { ClassFiles, titleOf, useClassroom } from './classroom.tsx';
import { HeatMap } from './heat-map.tsx';
import { MatchView } from './match-view.tsx';
import { PAYOFFS, TermsSliders } from './terms-sliders.tsx';
import TournamentWorker from './tournament.worker.ts?worker&inline';

const FIELDS = [
  ['all', 'Everyone'],
  ['class', 'The class alone'],
] as const;

export function Tournament({ settings }: PageProps): JSX.Element {
  const classroom = useClassroom(settings);
  const { add, roster } = classroom;
  const form = useForm(
    about.name,
    'tournament',
    settings,
    () => ({
      noise: '0',
      rounds: '200',
      payoffs: PAYOFFS.show,
      repetitions: '1',
      field: 'all',
      selfPlay: '',
      seed: String(drawSeed()),
    }),
    classroom.carried,
  );
  const entrants = form.values.field === 'class' && add.length > 0 ? roster.added : roster.all;
  const options = useMemo((): TournamentOptions => {
    const strategies = entrants.map(({ id }) => id);
    return { ...form.values, add, strategies, selfPlay: form.values.selfPlay === 'yes' };
  }, [form.values, add]);
  const job = useJob(TournamentWorker, tournamentJob, options);
  const { result, problem = form.problem } = job;
  const names = useMemo(() => entrants.map(titleOf), [entrants]);

  const dialog = useRef<HTMLDialogElement>(null);
  const [pair, setPair] = useState<[number, number]>();
  function open(own: number, other: number): void {
    setPair([own, other]);
    dialog.current!.showModal();
  }

  return (
    <div class="stack">
      <ClassFiles classroom={classroom} />
      <section class="panel">
        <div class="fields">
          <TermsSliders form={form} />
        </div>
        <details>
          <summary>More settings</summary>
          <div class="fields">
            <Choice label="Who plays" options={FIELDS} {...form.bind('field')} />
            <TextField label="Repetitions" {...form.bind('repetitions')} />
            <TextField label="Seed" {...form.bind('seed')} />
            <Check
              label="Count self-play"
              value={options.selfPlay!}
              onChange={(is) => form.set({ selfPlay: is ? 'yes' : '' })}
            />
          </div>
        </details>
      </section>
      {problem && <Notice>{problem}</Notice>}
      <Working label="Playing" job={job} />
      <p class="prose" role="status">
        {result && verdictOn(result, names)}
      </p>
      {result && (
        <section class="panel stack">
          <HeatMap
            result={result}
            names={names}
            rounds={parseTerms(options).rounds}
            firstAdded={entrants.length - add.length}
            onOpen={open}
          />
          <div class="row">
            <button
              onClick={() => download('tournament.csv', 'text/csv', spreadsheetOf(result, names))}
            >
              Save for a spreadsheet
            </button>
            <Share title="Tournament" route={form.link} />
          </div>
        </section>
      )}
      <dialog
        ref={dialog}
        class="panel wide"
        aria-label="The match"
        onClose={() => setPair(undefined)}
      >
        <div class="stack">
          <div class="row heading">
            <h2>Move by move</h2>
            <button onClick={() => dialog.current!.close()}>Close</button>
          </div>
          {pair && result && (
            <MatchView
              names={pair.map((side) => names[side]!)}
              played={firstMatch(options, ...pair)}
            />
          )}
          {pair &&
            [...new Set(pair)].map((side) => (
              <p key={side} class="aside">
                <b>{names[side]}:</b> {entrants[side]?.rule}
              </p>
            ))}
          {form.values.repetitions !== '1' && (
            <p class="aside">This is the first of the repetitions.</p>
          )}
        </div>
      </dialog>
    </div>
  );
}

function verdictOn({ strategies, scores, ranking }: TournamentResult, names: string[]): string {
  const winner = strategies.indexOf(ranking[0]!.id);
  const isTied = ranking[1]?.total === ranking[0]!.total;
  const beaten = scores.filter((row, other) => scores[winner]![other]! > row[winner]!).length;
  return (
    `${names[winner]} ${isTied ? 'shares first place' : 'wins'}, and beats ${beaten} of its ${plural(names.length - 1, 'opponent')}. ` +
    'A strategy can win without beating anyone, because only the total counts: ' +
    'many rich draws add up to more than narrow wins in matches where both sides steal.'
  );
}

/** The mark at the start tells Excel that the file is UTF-8. */
function spreadsheetOf({ strategies, scores, ranking }: TournamentResult, names: string[]): string {
  const rows = ranking.map(({ id, total }) => {
    const own = strategies.indexOf(id);
    return [id, total, names[own], ...scores[own]!];
  });
  return `\uFEFF${formatCsv([['id', 'total', 'name', ...names], ...rows])}\n`;
}
