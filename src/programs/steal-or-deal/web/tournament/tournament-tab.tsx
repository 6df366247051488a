import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Check, Choice, TextField } from '../../../../browser/controls/fields.tsx';
import { Share } from '../../../../browser/controls/share.tsx';
import { downloadCsv } from '../../../../browser/download.ts';
import { Form } from '../../../../browser/state/form.ts';
import type { View } from '../../../../browser/state/view.tsx';
import { onEveryCore } from '../../../../browser/workers/in-worker.ts';
import { TaskProgress, TaskResult } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { parseMatchSettings } from '../../engine/tournament/match-settings.ts';
import {
  firstMatch,
  tournamentJob,
  type TournamentOptions,
  type TournamentResult,
} from '../../engine/tournament/tournament.ts';
import { spreadsheetOf, verdictOn } from '../../wording/standings.ts';
import { classRoster, classTexts, classroom, titleOf } from '../classroom.ts';
import { MatchSliders, PAYOFFS } from '../match-sliders.tsx';
import { MatchView } from '../match-view.tsx';
import { ClassFiles } from './class-files.tsx';
import { HeatMap } from './heat-map.tsx';
import TournamentWorker from './tournament.worker.ts?worker&inline';

const FIELDS = [
  ['all', 'Everyone'],
  ['class', 'The class alone'],
] as const;

const form = new Form('steal-or-deal/tournament', (seed) => ({
  noise: '0',
  rounds: '200',
  payoffs: PAYOFFS.show,
  repetitions: '1',
  field: 'all',
  selfPlay: '',
  seed,
}));

const onlyClass = computed(() => form.value.field === 'class' && classTexts.value.length > 0);
const playing = computed(() => (onlyClass.value ? classRoster.value.added : classRoster.value.all));
const ids = computed(() => playing.value.map(({ id }) => id));

const tournament = new Task<TournamentOptions, TournamentResult>((options, context) =>
  onEveryCore(TournamentWorker, tournamentJob, options, context),
);

export const tournamentView: View = { Component: Tournament, keeps: [form, classroom] };

function Tournament(): JSX.Element {
  const [add, entrants] = [classTexts.value, playing.value];
  const options = {
    ...form.value,
    add,
    strategies: ids.value,
    selfPlay: Boolean(form.value.selfPlay),
  };
  const status = tournament.follow(options);
  const { result } = status;
  const names = useMemo(() => entrants.map(titleOf), [entrants]);
  const dialog = useRef<HTMLDialogElement>(null);
  const [pair, setPair] = useState<[number, number]>();
  function open(own: number, other: number): void {
    setPair([own, other]);
    dialog.current!.showModal();
  }

  return (
    <div class="stack">
      <ClassFiles />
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
      <TaskProgress label="Playing" task={tournament} status={status} />
      <p class="prose" role="status">
        {result && verdictOn(result, names)}
      </p>
      <TaskResult status={status}>
        {(played) => (
          <section class="panel stack">
            <HeatMap
              result={played}
              names={names}
              rounds={parseMatchSettings(options).rounds}
              firstAdded={entrants.length - add.length}
              onOpen={open}
            />
          </section>
        )}
      </TaskResult>
      <div class="row">
        <button
          disabled={!result}
          onClick={() => downloadCsv('tournament.csv', spreadsheetOf(result!, names))}
        >
          Save for a spreadsheet
        </button>
        <Share title="Tournament" />
      </div>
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
          {form.value.repetitions !== '1' && (
            <p class="aside">This is the first of the repetitions.</p>
          )}
        </div>
      </dialog>
    </div>
  );
}
