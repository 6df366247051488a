import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { Bar } from '../../../browser/controls/bars.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import { Share } from '../../../browser/controls/share.tsx';
import { drawSeed } from '../../../browser/seed.ts';
import type { View } from '../../../browser/state/view.tsx';
import { about } from '../about.ts';
import { wins } from '../engine/game.ts';
import { CHOICES, HOSTS } from '../engine/rules.ts';
import { addMove, parseSeries, type Series, type Turn } from '../engine/series.ts';
import { Doors } from './doors.tsx';
import { RulesFields } from './rules-fields.tsx';
import { commentOn, doorsSeen } from './show.ts';
import { changeRules, newTally, playForm } from './tallies.ts';

export const playView: View = { Component: Play, shows: [playForm] };

function Play(): JSX.Element {
  const values = playForm.value;
  const { value: series, problem } = useMemo(() => attempt(() => parseSeries(values)), [values]);

  return (
    <div class="two-panes with-sidebar">
      <div>
        {problem && <Notice>{problem}</Notice>}
        {series && <GameView series={series} />}
      </div>
      <section class="panel stack">
        <h2>Your tally</h2>
        {series && <TallyTable series={series} />}
        <RulesFields
          bind={(name) => ({
            value: values[name],
            onChange: (value) => changeRules({ [name]: value }),
          })}
        />
        {series && <p class="aside">{HOSTS[series.rules.host].description}</p>}
        <div class="row">
          <button onClick={newTally}>New tally</button>
          <Share title={about.title} />
        </div>
      </section>
    </div>
  );
}

function turnOnShow({ finished, pick, rules }: Series): Turn | undefined {
  if (playForm.value.revealed) return finished.at(-1);
  const door = Number(playForm.value.pick) - 1;
  return Number.isInteger(door) && door >= 0 && door < rules.doors ? pick(door) : undefined;
}

function GameView({ series }: { series: Series }): JSX.Element {
  const { doors } = series.rules;
  const turn = turnOnShow(series);
  const mainButton = useRef<HTMLButtonElement>(null);

  // One button always leads on, so the focus has somewhere to stay.
  function go(next?: Turn): void {
    playForm.update((values) =>
      next?.choice
        ? {
            ...values,
            moves: addMove(values.moves, next.game, next.choice),
            pick: '',
            revealed: 'yes',
          }
        : { ...values, pick: next ? String(next.game.firstPick + 1) : '', revealed: '' },
    );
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
