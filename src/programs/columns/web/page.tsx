import './page.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { Notice } from '../../../browser/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { linkTo, showInAddress } from '../../../browser/route.ts';
import { drawSeed } from '../../../browser/seed.ts';
import { formatCount } from '../../../core/format.ts';
import { parseSeed } from '../../../core/seed.ts';
import { about } from '../about.ts';
import { emptyField } from '../engine/field.ts';
import { COLUMNS, ROWS } from '../engine/game.ts';
import { Board } from './board.tsx';
import { KeyGuide, Pad, moveForKey } from './controls.tsx';
import { useGame } from './use-game.ts';

const EMPTY = emptyField(ROWS, COLUMNS);

const CURTAINS = {
  ready: { heading: 'Ready?', button: 'Start' },
  paused: { heading: 'Paused', button: 'Resume' },
  over: { heading: 'Game over', button: 'Play again' },
};

export function ColumnsPage({ settings }: PageProps): JSX.Element {
  const [linked] = useState(() => attempt(() => parseSeed(settings.get('seed') ?? drawSeed())));
  const { game, phase, start, move, togglePause } = useGame();
  const board = useRef<HTMLDivElement>(null);

  function proceed(): void {
    if (phase === 'playing' || phase === 'paused') togglePause();
    else {
      const seed = (game ? undefined : linked.value) ?? drawSeed();
      start(seed);
      showInAddress(linkTo(about.name, { seed: String(seed) }));
    }
    board.current?.focus();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const onControl = event.target instanceof Element && event.target.closest('a, button');
    if (onControl && (event.key === 'Enter' || event.key === ' ')) return;
    const made = phase === 'playing' ? moveForKey(event.key) : undefined;
    if (made) {
      event.preventDefault();
      if (!event.repeat || made === 'softDrop') move(made);
    } else if (event.repeat) return;
    else if (event.key === 'Enter' && phase !== 'playing') proceed();
    else if (event.key.toLowerCase() === 'p' && game && phase !== 'over') proceed();
  }

  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <>
      {linked.problem && !game && <Notice>{linked.problem} A new seed was drawn.</Notice>}
      <div class="columns">
        <section class="panel rules">
          <h2>How to play</h2>
          <p>
            Line up three like jewels across, down or on a slant, and they vanish. Jewels that drop
            into a new line score more. Keep the pile below the brass rail.
          </p>
          <KeyGuide />
        </section>
        <div class="board" ref={board} tabIndex={0} role="application" aria-label="Columns board">
          <Board field={game?.field ?? EMPTY} />
          {phase !== 'playing' && (
            <div class="curtain">
              <h2>{CURTAINS[phase].heading}</h2>
              <button class="primary" onClick={proceed}>
                {CURTAINS[phase].button}
              </button>
              <p>or press Enter</p>
            </div>
          )}
        </div>
        <section class="panel figures" aria-label="This game">
          <dl>
            <dt>Score</dt>
            <dd>{formatCount(game?.score ?? 0)}</dd>
            <dt>Jewels</dt>
            <dd>{formatCount(game?.jewels ?? 0)}</dd>
          </dl>
          <button disabled={phase !== 'playing'} onClick={proceed}>
            Pause
          </button>
        </section>
        <Pad onMove={move} disabled={phase !== 'playing'} />
        <p class="unseen" role="status">
          {phase === 'over' && 'Game over. '}
          {game && `Score ${formatCount(game.score)}.`}
        </p>
      </div>
    </>
  );
}
