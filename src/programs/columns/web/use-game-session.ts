import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { showInAddress } from '../../../browser/state/route.ts';
import { drawSeed } from '../../../browser/seed.ts';
import { Store } from '../../../browser/state/storage.ts';
import { selfPlaying } from '../engine/hint/autoplay.ts';
import { isLively, type Move } from '../engine/game.ts';
import type { Setup } from '../engine/modes.ts';
import { rerun } from '../engine/replay/replay.ts';
import { Run, type Recording } from '../engine/replay/recorded-game.ts';
import { Session } from '../live/real-time-game.ts';
import { Holder } from './input/key-repeater.ts';
import { linkToSetup, readLink } from './links.ts';
import { saveScore } from './scores.ts';
import { Sound } from './sound.ts';

const preferences = new Store(
  'columns/sound',
  v.object({ version: v.literal(1), muted: v.boolean() }),
);

type Phase = 'ready' | 'playing' | 'paused' | 'watching' | 'over';

interface Showing {
  session: Session;
  player: 'person' | 'replay' | 'hint';
  /** The whole game, while a replay of it is under way. */
  recording?: Recording;
  /** Its player ended it early. It stays on show, so that it can be saved. */
  isEnded?: boolean;
}

/** Everything that the page shows, and all that can be done there. */
export interface Table extends Partial<Showing> {
  phase: Phase;
  /** The game that Start will begin. */
  setup: Setup;
  muted: boolean;
  problem?: string;
  holder: Holder;
  board: RefObject<HTMLDivElement | null>;
  choose: (changes: Partial<Setup>) => void;
  /** Starts, pauses or resumes, whichever comes next. */
  proceed: () => void;
  make: (move: Move) => void;
  /** A replay, or with none the hint's own play. */
  watch: (recording?: Recording) => void;
  leave: () => void;
  toggleSound: () => void;
}

export function useTable(settings: URLSearchParams): Table {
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
  const live = useRef<{ showing?: Showing; muted: boolean }>({ muted }).current;
  live.muted = muted;

  function make(move: Move): void {
    if (live.showing?.player === 'person') live.showing.session.make(move);
  }
  const repeats = (move: Move): boolean =>
    move === 'softDrop' ||
    (['left', 'right'].includes(move) && !!live.showing && isLively(live.showing.session.game));
  const [holder] = useState(() => new Holder(make, repeats));

  function show(run: Run, player: Showing['player'], recording?: Recording): Session {
    live.showing?.session.close();
    const session = new Session(run, (before) => {
      if (!live.muted) sound.follow(before, run.game);
      if (!session.isRunning) holder.releaseAll();
      if (player === 'person' && run.game.ending && !before.ending) setProblem(saveScore(run));
      redraw({});
    });
    live.showing = { session, player, recording };
    setSetup({ ...run.game.setup, seed: drawSeed() });
    setProblem(undefined);
    return session;
  }

  function resume(session: Session): void {
    sound.wake();
    session.resume();
    scrollTo(0, 0);
    board.current?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    const recording = linked.value?.recording;
    if (recording) show(rerun(recording), 'replay', recording);
    const pauseIfHidden = (): void => {
      if (document.hidden) live.showing?.session.pause();
    };
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', pauseIfHidden);
      live.showing?.session.close();
      holder.releaseAll();
      sound.close();
    };
  }, []);

  return {
    ...live.showing,
    ...{ phase: phaseOf(live.showing), setup, muted, problem, holder, board, make },
    choose(changes) {
      const chosen = { ...setup, level: 0, ...changes };
      setSetup(chosen);
      showInAddress(linkToSetup(chosen));
    },
    proceed() {
      const session = live.showing?.session;
      if (!session || phaseOf(live.showing) === 'over') {
        showInAddress(linkToSetup(setup));
        resume(show(new Run(setup), 'person'));
      } else if (session.isRunning) session.pause();
      else resume(session);
    },
    watch: (recording) =>
      resume(
        recording ? show(rerun(recording), 'replay', recording) : show(selfPlaying(setup), 'hint'),
      ),
    leave() {
      const { session, player } = live.showing ?? {};
      if (player === 'person' && session?.game.score) setProblem(saveScore(session.run));
      session?.close();
      live.showing =
        session && player === 'person' ? { session, player, isEnded: true } : undefined;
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
  if (showing.isEnded || showing.session.run.isFinished) return 'over';
  if (showing.player !== 'person') return 'watching';
  return showing.session.isRunning ? 'playing' : 'paused';
}
