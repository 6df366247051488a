import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { drawSeed } from '../../../browser/seed.ts';
import { showInAddress } from '../../../browser/state/route.ts';
import { hasArcadeTiming, type Move } from '../engine/game.ts';
import type { Setup } from '../engine/modes.ts';
import { BoardState } from './board-state.ts';
import { KeyRepeater } from './input/key-repeater.ts';
import { linkToSetup, readLink } from './links.ts';
import { useSound } from './use-sound.ts';

type Shown = 'phase' | 'setup' | 'live' | 'player' | 'recording' | 'problem';

/** Everything that the page shows, and all that can be done there. */
export interface GameSession extends Pick<BoardState, Shown> {
  muted: boolean;
  repeater: KeyRepeater;
  board: RefObject<HTMLDivElement | null>;
  choose: (changes: Partial<Setup>) => void;
  /** Starts, pauses or resumes, whichever comes next. */
  startOrPause: () => void;
  make: (move: Move) => void;
  watch: BoardState['watch'];
  leave: () => void;
  toggleSound: () => void;
}

/** Ties the state of the board to the page: its link, focus, keys and sound. */
export function useGameSession(settings: URLSearchParams): GameSession {
  const { sound, muted, toggleSound } = useSound();
  const [, redraw] = useState({});
  const board = useRef<HTMLDivElement>(null);
  const [state] = useState(() => {
    const { value: linked, problem } = attempt(() => readLink(settings));
    const setup = linked?.setup ?? { mode: 'classic', seed: drawSeed(), level: 0 };
    const opened: BoardState = new BoardState(setup, (before, after) => {
      sound.follow(before, after);
      if (!opened.live?.isRunning) repeater.releaseAll();
      redraw({});
    });
    if (linked?.recording) opened.watch(linked.recording);
    opened.problem = problem;
    return opened;
  });
  const make = (move: Move): void => state.make(move);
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

  useLayoutEffect(() => {
    const pauseIfHidden = (): void => {
      if (document.hidden) state.live?.pause();
    };
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', pauseIfHidden);
      state.live?.close();
      repeater.releaseAll();
    };
  }, []);

  const { phase, setup, live, player, recording, problem } = state;
  return {
    ...{ phase, setup, live, player, recording, problem },
    ...{ muted, toggleSound, repeater, board, make },
    choose(changes) {
      state.setup = { ...state.setup, level: 0, ...changes };
      showInAddress(linkToSetup(state.setup));
      redraw({});
    },
    startOrPause() {
      if (state.phase === 'ready' || state.phase === 'over') {
        showInAddress(linkToSetup(state.setup));
        state.newGame();
      }
      if (state.live?.isRunning) state.live.pause();
      else resume();
    },
    watch(chosen) {
      state.watch(chosen);
      resume();
    },
    leave() {
      state.leave();
      board.current?.focus();
      redraw({});
    },
  };
}
