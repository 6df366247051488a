import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { Bar } from '../../../browser/controls/bars.tsx';
import { useForm } from '../../../browser/state/form.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { drawSeed } from '../../../browser/seed.ts';
import { Share } from '../../../browser/controls/share.tsx';
import { about } from '../about.ts';
import { wins, type Game } from '../engine/game.ts';
import { CHOICES, HOSTS, type Choice } from '../engine/rules.ts';
import { addMove, parseSeries, type Series, type Turn } from '../engine/series.ts';
import { Doors } from './doors.tsx';
import { CLASSIC_FIELDS, RulesFields } from './rules-fields.tsx';
import { commentOn, doorsSeen } from './show.ts';

const freshTally = (): { seed: string; moves: string } => ({ seed: String(drawSeed()), moves: '' });

export function Play({ settings }: PageProps): JSX.Element {
  const form = useForm(about.name, 'play', settings, () => ({
    ...CLASSIC_FIELDS,
    ...freshTally(),
  }));
  const { seed, moves } = form.values;
  const { value: series, problem } = useMemo(
    () => attempt(() => parseSeries(form.values)),
    [form.values],
  );
  const record = (game: Game, choice: Choice): void =>
    form.set({ moves: addMove(moves, game, choice) });

  return (
    <div class="two-panes with-sidebar">
      <div>
        {(problem ?? form.problem) && <Notice>{problem ?? form.problem}</Notice>}
        {series && <GameView key={seed} series={series} onFinish={record} />}
      </div>
      <section class="panel stack">
        <h2>Your tally</h2>
        {series && <TallyTable series={series} />}
        <RulesFields
          bind={(name) => ({
            value: form.values[name],
            onChange: (value) => form.set({ [name]: value, ...freshTally() }),
          })}
        />
        {series && <p class="aside">{HOSTS[series.rules.host].description}</p>}
        <div class="row">
          <button onClick={() => form.set(freshTally())}>New tally</button>
          <Share title={about.title} route={form.link} />
        </div>
      </section>
    </div>
  );
}

function GameView(props: {
  series: Series;
  onFinish: (game: Game, choice: Choice) => void;
}): JSX.Element {
  const { series, onFinish } = props;
  const { doors } = series.rules;
  const [turn, setTurn] = useState<Turn>();
  const mainButton = useRef<HTMLButtonElement>(null);

  // One button always leads on, so the focus has somewhere to stay.
  function go(next?: Turn): void {
    if (next?.choice) onFinish(next.game, next.choice);
    setTurn(next);
    mainButton.current?.focus({ preventScroll: true });
  }
  const pick = (door: number): void => go(series.pick(door));
  const isAsked = turn && !turn.choice;
  const [label, onMainButton] = isAsked
    ? ['Stay', () => go({ ...turn, choice: 'stay' })]
    : turn
      ? ['Play again', () => go()]
      : ['Pick for me', () => pick(drawSeed() % doors)];

  return (
    <section class="felt stack">
      <h2 aria-live="polite">{commentOn(turn)}</h2>
      <Doors doors={doorsSeen(doors, turn)} onPick={turn ? undefined : pick} />
      <div class="row">
        <button ref={mainButton} class="primary" onClick={onMainButton}>
          {label}
        </button>
        {isAsked && (
          <button class="primary" onClick={() => go({ ...turn, choice: 'switch' })}>
            Switch
          </button>
        )}
      </div>
    </section>
  );
}

function TallyTable({ series }: { series: Series }): JSX.Element {
  const offered = series.finished.filter(({ game }) => game.isOffered);
  const rows = [
    ...CHOICES.map((choice) => ({
      name: choice === 'stay' ? 'Stayed' : 'Switched',
      turns: offered.filter((turn) => turn.choice === choice),
    })),
    { name: 'No offer', turns: series.finished.filter(({ game }) => !game.isOffered) },
  ].filter(({ turns }, row) => row < CHOICES.length || turns.length > 0);

  return (
    <table class="bars" aria-label="Cars won">
      <tbody>
        {rows.map(({ name, turns }) => {
          const won = turns.filter(({ game, choice }) => wins(game, choice)).length;
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                won {won} of {turns.length}
              </td>
              <td>
                <Bar share={won / turns.length} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
