import type { JSX } from 'preact';
import { JACKPOT, letterOf, type Move } from '../../engine/game.ts';
import { GAME_LIMIT, type Session } from '../../engine/classic/session.ts';
import { GREED_MESSAGES, MOVE_NAMES, VERDICTS } from '../../wording/announcements.ts';
import { Moves } from '../match-view.tsx';

const SIDES = ['player', 'computer'] as const;

interface Props {
  session: Session;
  rival: string;
  onMove: (move: Move) => void;
  onRestart: () => void;
}

export function GameShow({
  session: { games, totals },
  rival,
  onMove,
  onRestart,
}: Props): JSX.Element {
  const last = games.at(-1);
  const isOver = games.length === GAME_LIMIT;
  const [yours = '', theirs = ''] = SIDES.map((side) =>
    games.map(({ moves }) => letterOf(moves[side])).join(''),
  );
  return (
    <section class="felt stack">
      <h2>
        {isOver
          ? 'Game limit reached'
          : `Game ${games.length + 1} of ${GAME_LIMIT}, for ${JACKPOT}`}
      </h2>
      <div class="stack reveal" role="status" aria-atomic="true">
        <div class="contestants">
          {SIDES.map((side) => (
            <div key={side}>
              <p>{side === 'player' ? 'You' : rival}</p>
              {/* A new key for each game, so that both balls open again together. */}
              <p key={games.length} class={`ball ${last?.moves[side] ?? ''}`}>
                {last ? MOVE_NAMES[last.moves[side]] : '?'}
              </p>
              <p class="total">{totals[side]}</p>
            </div>
          ))}
        </div>
        <p class="verdict">
          {last
            ? VERDICTS[last.moves.player][last.moves.computer].join(' ')
            : 'Two deals split the jackpot. A lone thief takes it all, and two thieves get nothing.'}
          {last?.greed && <strong class={last.greed}>{GREED_MESSAGES[last.greed]}</strong>}
        </p>
      </div>
      <div class="row">
        {(['steal', 'deal'] as const).map((move) => (
          // Not `disabled`, which would drop the keyboard's focus after the last game.
          <button
            key={move}
            class={`choice ${move}`}
            data-once
            aria-disabled={isOver}
            onClick={() => isOver || onMove(move)}
          >
            {MOVE_NAMES[move]}
          </button>
        ))}
        {isOver && (
          <button class="primary" onClick={onRestart}>
            Play again
          </button>
        )}
      </div>
      <Moves moves={[yours, theirs]} />
    </section>
  );
}
