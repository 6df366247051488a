import './overlay.css';
import type { JSX } from 'preact';
import { Choice } from '../../../browser/controls/fields.tsx';
import { MODES, MODE_NAMES, STARTING_LEVELS, type ModeName } from '../engine/modes.ts';
import { parseReplay } from '../engine/replay/replay-file.ts';
import { ENDINGS } from '../live/real-time-game.ts';
import type { GameSession } from './use-game-session.ts';

const MODE_CHOICES = MODE_NAMES.map((mode) => [mode, MODES[mode].title] as const);
const LEVEL_CHOICES = STARTING_LEVELS.map((level) => [level, level] as const);

/** What covers the board between games and during a pause. */
export function Overlay({ session }: { session: GameSession }): JSX.Element | null {
  const { phase, live, own, watched, setup, linkedReplay, watch, choose, startOrPause, leave } =
    session;
  if (phase === 'playing' || phase === 'watching') return null;
  if (phase === 'paused') {
    return (
      <div class="overlay">
        <h2>Paused</h2>
        <button class="primary" onClick={startOrPause}>
          Resume
        </button>
        <button onClick={leave}>End game</button>
      </div>
    );
  }
  const ending = live?.game.ending;
  const heading = <h2>{ending ? ENDINGS[ending] : live ? 'The end' : 'Ready?'}</h2>;
  if (session.hasPausedGame) {
    return (
      <div class="overlay">
        {heading}
        <button class="primary" onClick={leave}>
          Back to my game
        </button>
      </div>
    );
  }
  return (
    <div class="overlay">
      {heading}
      <Choice
        label="Mode"
        options={MODE_CHOICES}
        value={setup.mode}
        onChange={(mode) => choose({ mode: mode as ModeName })}
      />
      <p>{MODES[setup.mode].goal}</p>
      {setup.mode === 'arcade' && (
        <Choice
          label="Starting level"
          options={LEVEL_CHOICES}
          value={String(setup.level)}
          onChange={(level) => choose({ level: Number(level) })}
        />
      )}
      <button class="primary" onClick={startOrPause}>
        {own && !watched ? 'Play again' : 'Start'}
      </button>
      {linkedReplay && (
        <button onClick={() => watch(parseReplay(linkedReplay))}>Watch the replay</button>
      )}
      {own && watched && <button onClick={leave}>Back to my game</button>}
      {ending && !watched && <TapShield />}
    </div>
  );
}

/** A game ends while its player is still tapping. This takes the taps until they pause. */
function TapShield(): JSX.Element {
  const restart = ({ currentTarget }: { currentTarget: Element }): void => {
    for (const animation of currentTarget.getAnimations()) animation.currentTime = 0;
  };
  return <div class="tap-shield" onPointerDown={restart} />;
}
