import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { showInAddress } from '../../../browser/state/route.ts';
import { drawSeed } from '../../../browser/seed.ts';
import { Store } from '../../../browser/state/storage.ts';
import { selfPlaying } from '../engine/hint/autoplay.ts';
import { hasArcadeTiming, type Move } from '../engine/game.ts';
import type { Setup } from '../engine/modes.ts';
import { watchable } from '../engine/replay/replay.ts';
import { RecordedGame, type Recording } from '../engine/replay/recorded-game.ts';
import { RealTimeGame } from '../live/real-time-game.ts';
import { KeyRepeater } from './input/key-repeater.ts';
import { linkToSetup, readLink } from './links.ts';
import { saveScore } from './scores.ts';
import { Sound } from './sound.ts';

const preferences = new Store(
  'columns/sound',
  v.object({ version: v.literal(1), muted: v.boolean() }),
);

type Phase = 'ready' | 'playing' | 'paused' | 'watching' | 'over';

interface Showing {
  live: RealTimeGame;
  player: 'person' | 'replay' | 'hint';
  /** The whole game, while a replay of it is under way. */
  recording?: Recording;
  /** Its player ended it early. It stays on show, so that it can be saved. */
  isEnded?: boolean;
}

/** Everything that the page shows, and all that can be done there. */
export interface GameSession extends Partial<Showing> {
  phase: Phase;
  /** The game that Start will begin. */
  setup: Setup;
  muted: boolean;
  problem?: string;
  repeater: KeyRepeater;
  board: RefObject<HTMLDivElement | null>;
  choose: (changes: Partial<Setup>) => void;
  /** Starts, pauses or resumes, whichever comes next. */
  startOrPause: () => void;
  make: (move: Move) => void;
  /** A replay, or with none the hint's own play. */
  watch: (recording?: Recording) => void;
  leave: () => void;
  toggleSound: () => void;
}

export function useGameSession(settings: URLSearchParams): GameSession {
  const [linked] = useState(() => attempt(() => readLink(settings)));
  const [setup, setSetup] = useState<Setup>(
    linked.value?.setup ?? { mode: 'classic', seed: drawSeed(), level: 0 },
  );
  const [problem, setProblem] = useState(linked.problem);
  const [muted, setMuted] = useState(() => preferences.load().value?.muted ?? false);
  const [sound] = useState(() => new Sound());
  const [, redraw] = useState({});
  const board = useRef<HTMLDivElement>(null);
  // Timers and held keys outlive a render, so they reach these through a ref.
  const latest = useRef<{ showing?: Showing; muted: boolean }>({ muted }).current;
  latest.muted = muted;

  function make(move: Move): void {
    if (latest.showing?.player === 'person') latest.showing.live.make(move);
  }
  const repeats = (move: Move): boolean =>
    move === 'softDrop' ||
    (['left', 'right'].includes(move) &&
      !!latest.showing &&
      hasArcadeTiming(latest.showing.live.game));
  const [repeater] = useState(() => new KeyRepeater(make, repeats));

  function show(
    recorded: RecordedGame,
    player: Showing['player'],
    recording?: Recording,
  ): RealTimeGame {
    latest.showing?.live.close();
    const live = new RealTimeGame(recorded, (before) => {
      if (!latest.muted) sound.follow(before, recorded.game);
      if (!live.isRunning) repeater.releaseAll();
      if (player === 'person' && recorded.game.ending && !before.ending)
        setProblem(saveScore(recorded));
      redraw({});
    });
    latest.showing = { live, player, recording };
    setSetup({ ...recorded.game.setup, seed: drawSeed() });
    setProblem(undefined);
    return live;
  }

  function resume(live: RealTimeGame): void {
    sound.wake();
    live.resume();
    scrollTo(0, 0);
    board.current?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    const recording = linked.value?.recording;
    if (recording) show(watchable(recording), 'replay', recording);
    const pauseIfHidden = (): void => {
      if (document.hidden) latest.showing?.live.pause();
    };
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', pauseIfHidden);
      latest.showing?.live.close();
      repeater.releaseAll();
      sound.close();
    };
  }, []);

  return {
    ...latest.showing,
    ...{ phase: phaseOf(latest.showing), setup, muted, problem, repeater, board, make },
    choose(changes) {
      const chosen = { ...setup, level: 0, ...changes };
      setSetup(chosen);
      showInAddress(linkToSetup(chosen));
    },
    startOrPause() {
      const live = latest.showing?.live;
      if (!live || phaseOf(latest.showing) === 'over') {
        showInAddress(linkToSetup(setup));
        resume(show(new RecordedGame(setup), 'person'));
      } else if (live.isRunning) live.pause();
      else resume(live);
    },
    watch: (recording) =>
      resume(
        recording
          ? show(watchable(recording), 'replay', recording)
          : show(selfPlaying(setup), 'hint'),
      ),
    leave() {
      const { live, player } = latest.showing ?? {};
      if (player === 'person' && live?.game.score) setProblem(saveScore(live.recorded));
      live?.close();
      latest.showing = live && player === 'person' ? { live, player, isEnded: true } : undefined;
      board.current?.focus();
      redraw({});
    },
    toggleSound() {
      setMuted(!muted);
      preferences.save({ version: 1, muted: !muted });
    },
  };
}

function phaseOf(showing?: Showing): Phase {
  if (!showing) return 'ready';
  if (showing.isEnded || showing.live.recorded.isFinished) return 'over';
  if (showing.player !== 'person') return 'watching';
  return showing.live.isRunning ? 'playing' : 'paused';
}
