import { useLayoutEffect, useState } from 'preact/hooks';
import { TICK_MILLISECONDS, newGame, play, type Game, type Move } from '../engine/game.ts';

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

export interface LiveGame {
  game?: Game;
  phase: Phase;
  start: (seed: number) => void;
  move: (move: Move) => void;
  togglePause: () => void;
}

/** A game with a clock that ticks it. */
export function useGame(): LiveGame {
  const [game, setGame] = useState<Game>();
  const [paused, setPaused] = useState(false);
  const phase = !game ? 'ready' : game.field.over ? 'over' : paused ? 'paused' : 'playing';

  function move(made: Move): void {
    if (phase === 'playing') setGame((current) => current && play(current, made));
  }

  useLayoutEffect(() => {
    if (phase !== 'playing') return undefined;
    const clock = setInterval(() => move('tick'), TICK_MILLISECONDS);
    const pauseIfHidden = (): void => setPaused(document.hidden);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      clearInterval(clock);
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [phase]);

  return {
    game,
    phase,
    move,
    togglePause: () => setPaused(!paused),
    start(seed) {
      setGame(newGame(seed));
      setPaused(false);
    },
  };
}
