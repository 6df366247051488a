import type { JSX } from 'preact';
import type { RealTimeGame } from '../live/real-time-game.ts';
import type { GameSession } from './use-game-session.ts';

const SPEEDS = [1, 2, 4, 16, 0.5];

/** The controls for watching a game, in place of the pad. */
export function ReplayControls({
  live,
  session,
}: {
  live: RealTimeGame;
  session: GameSession;
}): JSX.Element {
  const nextSpeed = SPEEDS[(SPEEDS.indexOf(live.speed) + 1) % SPEEDS.length]!;
  return (
    <div class="pad" role="group" aria-label="Watching">
      <button onClick={session.startOrPause}>{live.isRunning ? 'Pause' : 'Play'}</button>
      <button onClick={() => live.step()}>Step</button>
      <button
        data-repeats
        aria-label={`Speed ${live.speed}×`}
        onClick={() => live.setSpeed(nextSpeed)}
      >
        {live.speed}×
      </button>
      <button onClick={session.leave}>Stop</button>
    </div>
  );
}
