/** Two pupils at one keyboard. A choice shows only once both have chosen. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../../../../browser/controls/dialog.tsx';
import { TextField } from '../../../../browser/controls/fields.tsx';
import { Share } from '../../../../browser/controls/share.tsx';
import { Form } from '../../../../browser/state/form.ts';
import type { View } from '../../../../browser/state/view.tsx';
import { playEachOther } from '../../engine/classic/play.ts';
import { GAME_LIMIT, type Session } from '../../engine/classic/session.ts';
import { JACKPOT, MOVES, letterOf, moveOf, type Move } from '../../engine/game.ts';
import { GREED_MESSAGES, MOVE_NAMES, VERDICTS } from '../../wording/announcements.ts';
import { Moves } from '../match-view.tsx';

/** Each pair lies under one hand, at opposite ends of the keyboard. */
const KEYS = [
  { deal: 'D', steal: 'S' },
  { deal: 'K', steal: 'L' },
];

/** `moves` has two letters for each game that has been played. */
const form = new Form({
  name: 'steal-or-deal/two-players',
  noun: 'duel',
  example: () => ({ left: '', right: '', moves: '' }),
  titleOf: ({ left, right }) => (left && right ? `${left} and ${right}` : ''),
});

export const twoPlayersView: View = { Component: TwoPlayers, shows: [form] };

function TwoPlayers(): JSX.Element {
  const names = [form.value.left.trim() || 'Left', form.value.right.trim() || 'Right'];
  const pairs = (form.value.moves.match(/[ds]{2}/g) ?? []).slice(0, GAME_LIMIT);
  const sessions = playEachOther(pairs.map((pair) => [moveOf(pair[0]!), moveOf(pair[1]!)]));
  const isOver = pairs.length === GAME_LIMIT;
  // Never in the form, which the other player could read in another browser tab.
  const hidden = useRef<(Move | undefined)[]>([]);
  const [hasChosen, setHasChosen] = useState<boolean[]>([]);

  function choose(side: number, move: Move): void {
    if (isOver) return;
    hidden.current[side] ??= move;
    const [left, right] = hidden.current;
    if (left && right) {
      hidden.current = [];
      form.set({ moves: form.value.moves + letterOf(left) + letterOf(right) });
    }
    setHasChosen(Array.from(hidden.current, Boolean));
  }

  useLayoutEffect(() => {
    function onKey({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (repeat || ctrlKey || metaKey || altKey || (target as Element).closest('input, dialog'))
        return;
      for (const [side, keys] of KEYS.entries()) {
        const move = MOVES.find((one) => keys[one] === key.toUpperCase());
        if (move) choose(side, move);
      }
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function restart(): void {
    hidden.current = [];
    setHasChosen([]);
    form.replace('A new game has started.', { moves: '' });
  }

  return (
    <div class="two-panes with-sidebar">
      <section class="felt stack duel">
        <h2>
          {isOver
            ? endingOf(sessions, names)
            : `Game ${pairs.length + 1} of ${GAME_LIMIT}, for ${JACKPOT}`}
        </h2>
        <div class="reveal" role="status" aria-atomic="true">
          <div class="contestants">
            {sessions.map((session, side) => (
              <Contestant
                key={side}
                name={names[side]!}
                session={session}
                hasChosen={hasChosen[side]}
                isWaiting={hasChosen.includes(true)}
              />
            ))}
          </div>
        </div>
        <div class="contestants">
          {KEYS.map((keys, side) => (
            <div key={side} class="row" role="group" aria-label={names[side]}>
              {(['steal', 'deal'] as const).map((move) => (
                <button
                  key={move}
                  class={move}
                  data-once
                  aria-disabled={isOver}
                  aria-keyshortcuts={keys[move]}
                  onClick={({ currentTarget, detail: clicks }) => {
                    // The other player's key would light the focus ring on this choice.
                    if (clicks > 0) currentTarget.blur();
                    choose(side, move);
                  }}
                >
                  {MOVE_NAMES[move]} <kbd>{keys[move]}</kbd>
                </button>
              ))}
            </div>
          ))}
        </div>
        <Moves
          moves={[pairs.map((pair) => pair[0]).join(''), pairs.map((pair) => pair[1]).join('')]}
        />
      </section>
      <div class="panel stack">
        <p class="aside">
          Rest two fingers on your keys, cover them with your other hand, and press one. On a touch
          screen, take turns to look away. A third steal in a row wipes out your total.
        </p>
        <div class="row">
          <button class={isOver ? 'primary' : ''} disabled={pairs.length === 0} onClick={restart}>
            Play again
          </button>
          <Names />
          <Share title="Two players" />
        </div>
      </div>
    </div>
  );
}

/** They are typed in a dialog, so that no box is left to take the secret keys. */
function Names(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Name the players</button>
      {isOpen && (
        <Dialog label="Name the players" onClose={() => setOpen(false)}>
          {(close) => (
            <form
              class="stack"
              onSubmit={(event) => {
                event.preventDefault();
                close();
              }}
            >
              <h2>Name the players</h2>
              <TextField label="On the left" placeholder="Left" {...form.bind('left')} />
              <TextField label="On the right" placeholder="Right" {...form.bind('right')} />
              <button class="primary">Play</button>
            </form>
          )}
        </Dialog>
      )}
    </>
  );
}

function Contestant(props: {
  name: string;
  session: Session;
  hasChosen?: boolean;
  isWaiting: boolean;
}): JSX.Element {
  const { games, totals } = props.session;
  const last = props.isWaiting ? undefined : games.at(-1);
  return (
    <div>
      <p>{props.name}</p>
      <p key={games.length} class={`ball ${last?.moves.player ?? ''}`}>
        {last ? MOVE_NAMES[last.moves.player] : props.hasChosen ? 'Ready' : '?'}
      </p>
      <p class="total">{totals.player}</p>
      <p class="verdict">
        {last && VERDICTS[last.moves.player][last.moves.computer].join(' ')}
        {last?.greed && <strong class={last.greed}>{GREED_MESSAGES[last.greed]}</strong>}
      </p>
    </div>
  );
}

function endingOf([left, right]: [Session, Session], names: string[]): string {
  const lead = left.totals.player - right.totals.player;
  return lead === 0 ? 'A draw' : `${names[lead > 0 ? 0 : 1]!} wins`;
}
