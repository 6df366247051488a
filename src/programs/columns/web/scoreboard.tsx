import type { JSX } from 'preact';
import { newGame, nextJewels } from '../engine/game.ts';
import { figuresOf } from '../live/figures.ts';
import { JewelShape } from './board/jewel-shape.tsx';
import { describeJewels } from './board/jewel-styles.ts';
import type { GameSession } from './use-game-session.ts';

/** The score and what goes with it, beside the board. */
export function Scoreboard({ session }: { session: GameSession }): JSX.Element {
  const { live, phase, muted } = session;
  const game = live?.game ?? newGame(session.setup);
  const next = live && !game.ending ? nextJewels(game) : undefined;
  return (
    // A click here leaves the focus on the board, so that Enter still starts or resumes.
    <section
      class="panel figures"
      aria-label="This game"
      onMouseDown={(event) => event.preventDefault()}
    >
      {next && (
        <svg
          class="next"
          viewBox="0 0 40 100"
          role="img"
          aria-label={`Next: ${describeJewels(next)}`}
        >
          {next.map((jewel, place) => (
            <JewelShape key={place} jewel={jewel} x={20} y={20 + place * 30} size={30} />
          ))}
        </svg>
      )}
      <dl>
        {figuresOf(game).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <button disabled={phase !== 'playing'} onClick={() => session.make('hint')}>
        {game.hinted ? 'Hint ✓' : 'Hint'}
      </button>
      {phase !== 'watching' && (
        <button disabled={phase !== 'playing'} onClick={session.startOrPause}>
          Pause
        </button>
      )}
      <button onClick={session.toggleSound}>{muted ? 'Unmute' : 'Mute'}</button>
    </section>
  );
}
