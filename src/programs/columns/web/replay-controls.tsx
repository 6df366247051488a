import type { JSX } from 'preact';
import type { Session } from '../live/real-time-game.ts';
import type { Table } from './use-game-session.ts';

const SPEEDS = [1, 2, 4, 16, 0.5];

/** The controls for watching a game, in place of the pad. */
export function Transport({ session, table }: { session: Session; table: Table }): JSX.Element {
  const nextSpeed = SPEEDS[(SPEEDS.indexOf(session.speed) + 1) % SPEEDS.length]!;
  return (
    <div class="pad" role="group" aria-label="Watching">
      <button onClick={table.proceed}>{session.isRunning ? 'Pause' : 'Play'}</button>
      <button onClick={() => session.step()}>Step</button>
      <button aria-label={`Speed ${session.speed}×`} onClick={() => session.setSpeed(nextSpeed)}>
        {session.speed}×
      </button>
      <button onClick={table.leave}>Stop</button>
    </div>
  );
}
