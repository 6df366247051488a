import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { JobProgress } from '../../../../browser/workers/use-worker.tsx';
import { download } from '../../../../browser/download.ts';
import { Check, Choice, TextField } from '../../../../browser/controls/fields.tsx';
import { useForm } from '../../../../browser/state/form.ts';
import { Notice } from '../../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../../browser/program.ts';
import { drawSeed } from '../../../../browser/seed.ts';
import { Share } from '../../../../browser/controls/share.tsx';
import { useJob } from '../../../../browser/workers/use-job.ts';
import { about } from '../../about.ts';
import { parseMatchSettings } from '../../engine/tournament/match-settings.ts';
import {
  firstMatch,
  tournamentJob,
  type TournamentOptions,
} from '../../engine/tournament/tournament.ts';
import { spreadsheetOf, verdictOn } from '../../wording/standings.ts';
import { ClassFiles } from './class-files.tsx';
import { titleOf, useClassroom } from '../classroom.ts';
import { HeatMap } from './heat-map.tsx';
import { MatchView } from '../match-view.tsx';
import { PAYOFFS, MatchSliders } from '../match-sliders.tsx';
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
    return { ...form.values, add, strategies, selfPlay: Boolean(form.values.selfPlay) };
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
          <MatchSliders form={form} />
        </div>
        <details>
          <summary>More settings</summary>
          <div class="fields">
            <Choice label="Who plays" options={FIELDS} {...form.bind('field')} />
            <TextField label="Repetitions" {...form.bind('repetitions')} />
            <TextField label="Seed" {...form.bind('seed')} />
            <Check label="Count self-play" {...form.tick('selfPlay')} />
          </div>
        </details>
      </section>
      {problem && <Notice>{problem}</Notice>}
      <JobProgress label="Playing" job={job} />
      <p class="prose" role="status">
        {result && verdictOn(result, names)}
      </p>
      {result && (
        <section class="panel stack">
          <HeatMap
            result={result}
            names={names}
            rounds={parseMatchSettings(options).rounds}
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
