import { drawSeed } from '../../../browser/seed.ts';
import type { Game, Move } from '../engine/game.ts';
import { selfPlaying } from '../engine/hint/autoplay.ts';
import type { Setup } from '../engine/modes.ts';
import { RecordedGame, type Recording } from '../engine/replay/recorded-game.ts';
import { watchable } from '../engine/replay/replay.ts';
import { RealTimeGame } from '../live/real-time-game.ts';
import { saveScore } from './scores.ts';

export type Phase = 'ready' | 'playing' | 'paused' | 'watching' | 'over';

/** Which game is on the board, and who is playing it. */
export class BoardState {
  /** The game that Start will begin. */
  setup: Setup;
  live?: RealTimeGame;
  player?: 'person' | 'replay' | 'hint';
  /** The whole game, while a replay of it is under way. */
  recording?: Recording;
  problem?: string;
  /** A game that its player ended early stays on the board, so that it can be saved. */
  #isEnded = false;
  readonly #onChange: (before: Game, after: Game) => void;

  constructor(setup: Setup, onChange: (before: Game, after: Game) => void) {
    this.setup = setup;
    this.#onChange = onChange;
  }

  get phase(): Phase {
    if (!this.live) return 'ready';
    if (this.#isEnded || this.live.recorded.isFinished) return 'over';
    if (this.player !== 'person') return 'watching';
    return this.live.isRunning ? 'playing' : 'paused';
  }

  newGame(): void {
    this.#show(new RecordedGame(this.setup), 'person');
  }

  /** A replay, or with none the hint's own play. */
  watch(recording?: Recording): void {
    if (recording) this.#show(watchable(recording), 'replay', recording);
    else this.#show(selfPlaying(this.setup), 'hint');
  }

  make(move: Move): void {
    if (this.player === 'person') this.live?.make(move);
  }

  leave(): void {
    const { live, player } = this;
    if (player === 'person' && live?.game.score) this.problem = saveScore(live.recorded);
    live?.close();
    if (player === 'person') this.#isEnded = true;
    else this.live = this.player = this.recording = undefined;
  }

  #show(recorded: RecordedGame, player: BoardState['player'], recording?: Recording): void {
    this.live?.close();
    this.live = new RealTimeGame(recorded, (before) => {
      const hasJustEnded = recorded.game.ending && !before.ending;
      if (player === 'person' && hasJustEnded) this.problem = saveScore(recorded);
      this.#onChange(before, recorded.game);
    });
    this.player = player;
    this.recording = recording;
    this.setup = { ...recorded.game.setup, seed: drawSeed() };
    this.problem = undefined;
    this.#isEnded = false;
  }
}
