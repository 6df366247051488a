import type { JSX } from 'preact';
import { Choice } from '../../../browser/controls/fields.tsx';
import { MODES, MODE_NAMES, STARTING_LEVELS, type ModeName } from '../engine/modes.ts';
import { ENDINGS } from '../live/real-time-game.ts';
import type { Table } from './use-game-session.ts';

const MODE_CHOICES = MODE_NAMES.map((mode) => [mode, MODES[mode].title] as const);
const LEVEL_CHOICES = STARTING_LEVELS.map((level) => [level, level] as const);

/** What covers the board between games and during a pause. */
export function Curtain({ table }: { table: Table }): JSX.Element | null {
  const { phase, session, player, setup, choose, proceed, leave } = table;
  if (phase === 'playing' || phase === 'watching') return null;
  if (phase === 'paused') {
    return (
      <div class="curtain">
        <h2>Paused</h2>
        <button class="primary" onClick={proceed}>
          Resume
        </button>
        <button onClick={leave}>End game</button>
      </div>
    );
  }
  const ending = session?.game.ending;
  return (
    <div class="curtain">
      <h2>{ending ? ENDINGS[ending] : session ? 'The end' : 'Ready?'}</h2>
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
      <button class="primary" onClick={proceed}>
        {player === 'person' ? 'Play again' : 'Start'}
      </button>
    </div>
  );
}
