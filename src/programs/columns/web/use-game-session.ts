import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasArcadeTiming, type Move } from '../engine/game.ts';
import type { Setup } from '../engine/modes.ts';
import { BoardState } from './board-state.ts';
import { KeyRepeater } from './input/key-repeater.ts';
import { savedGame } from './saved-game.ts';
import { useSound } from './use-sound.ts';

/** Everything that the page shows, and all that can be done there. */
export interface GameSession extends Pick<
  BoardState,
  'phase' | 'live' | 'own' | 'watched' | 'recording' | 'hasPausedGame'
> {
  /** The game that Start will begin. */
  setup: Setup;
  /** The replay that the game's link brought, if it brought one. */
  linkedReplay: string;
  muted: boolean;
  repeater: KeyRepeater;
  board: RefObject<HTMLDivElement | null>;
  choose: (changes: Partial<Setup>) => void;
  /** Starts, pauses or resumes, whichever comes next. */
  startOrPause: () => void;
  make: (move: Move) => void;
  watch: BoardState['watch'];
  /** Stops watching, or else ends the game. */
  leave: () => void;
  toggleSound: () => void;
}

/** Ties the state of the board to the page: its focus, keys and sound. */
export function useGameSession(): GameSession {
  const { sound, muted, toggleSound } = useSound();
  const [, redraw] = useState({});
  const board = useRef<HTMLDivElement>(null);
  const [state] = useState(
    (): BoardState =>
      new BoardState(savedGame.shown, (before, after) => {
        sound.follow(before, after);
        if (!state.live?.isRunning) repeater.releaseAll();
        redraw({});
      }),
  );
  state.follow();

  function make(move: Move): void {
    if (!state.watched) state.own?.make(move);
  }
  const repeats = (move: Move): boolean =>
    move === 'softDrop' ||
    (['left', 'right'].includes(move) && !!state.live && hasArcadeTiming(state.live.game));
  const [repeater] = useState((): KeyRepeater => new KeyRepeater(make, repeats));

  function resume(): void {
    sound.wake();
    state.live?.resume();
    scrollTo(0, 0);
    board.current?.focus({ preventScroll: true });
  }

  function leave(): void {
    if (state.watched) state.stopWatching();
    else state.endGame();
    board.current?.focus();
    redraw({});
  }

  useLayoutEffect(() => {
    const pauseIfHidden = (): void => {
      if (document.hidden) state.live?.pause();
    };
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', pauseIfHidden);
      state.close();
      repeater.releaseAll();
    };
  }, []);

  const { setup, watch: linkedReplay } = savedGame.value;
  const { phase, live, own, watched, recording, hasPausedGame } = state;
  return {
    ...{ phase, live, own, watched, recording, hasPausedGame, setup, linkedReplay },
    ...{ muted, toggleSound, repeater, board, make },
    choose: (changes) =>
      savedGame.update((saved) => ({ ...saved, setup: { ...saved.setup, level: 0, ...changes } })),
    startOrPause(): void {
      if (state.phase === 'over' && state.hasPausedGame) return leave();
      if (state.phase === 'ready' || state.phase === 'over') state.newGame();
      if (state.live?.isRunning) state.live.pause();
      else resume();
    },
    watch(chosen) {
      state.watch(chosen);
      resume();
    },
    leave,
  };
}
