import { drawSeed } from '../../../browser/seed.ts';
import type { SavedDocument } from '../../../browser/state/document.ts';
import type { Game } from '../engine/game.ts';
import { selfPlaying } from '../engine/hint/autoplay.ts';
import { RecordedGame, type Recording } from '../engine/replay/recorded-game.ts';
import { formatReplay, parseReplay } from '../engine/replay/replay-file.ts';
import { watchable } from '../engine/replay/replay.ts';
import { RealTimeGame } from '../live/real-time-game.ts';
import { isUnderWay, type SavedGame } from './saved-game.ts';
import { saveScore } from './scores.ts';

export type Phase = 'ready' | 'playing' | 'paused' | 'watching' | 'over';

/** The games that can be on the board: the person's own, and one being watched in front of it. */
export class BoardState {
  own?: RealTimeGame;
  watched?: RealTimeGame;
  /** The whole of the watched game, if it is a replay. */
  recording?: Recording;
  /** The saved texts that the two were made from, or last gave. */
  readonly #texts = { game: '', watch: '' };
  readonly #saved: SavedDocument<SavedGame>;
  readonly #onChange: (before: Game, after: Game) => void;

  constructor(saved: SavedDocument<SavedGame>, onChange: (before: Game, after: Game) => void) {
    this.#saved = saved;
    this.#onChange = onChange;
  }

  get live(): RealTimeGame | undefined {
    return this.watched ?? this.own;
  }

  get phase(): Phase {
    if (this.watched) return this.watched.recorded.isFinished ? 'over' : 'watching';
    if (!this.own) return 'ready';
    if (this.#saved.value.isOver) return 'over';
    return this.own.isRunning ? 'playing' : 'paused';
  }

  get hasPausedGame(): boolean {
    return isUnderWay(this.#saved.value) && !this.own?.isRunning;
  }

  /** Takes up, paused, a game that came from elsewhere: a reload, another browser tab, or Undo. */
  follow(): void {
    const { game, isOver, watch } = this.#saved.value;
    if (isOver) this.own?.close();
    if (game !== this.#texts.game) {
      this.#texts.game = game;
      this.#setOwn(game ? RecordedGame.resume(parseReplay(game)) : undefined);
    }
    if (watch !== this.#texts.watch) {
      this.#texts.watch = watch;
      if (watch && !this.hasPausedGame) this.watch(parseReplay(watch));
      else this.stopWatching();
    }
  }

  newGame(): void {
    const { setup, game: last } = this.#saved.value;
    const recorded = new RecordedGame(setup);
    const game = (this.#texts.game = formatReplay(recorded.recording));
    // Everyone who has a link gets the same jewels, at each try.
    const seed = this.#saved.isFromLink ? setup.seed : drawSeed();
    const start = (): void =>
      this.#saved.update((saved) => ({ ...saved, setup: { ...setup, seed }, game, isOver: false }));
    if (last) this.#saved.undoable('A new game has started.', start);
    else start();
    this.stopWatching();
    this.#setOwn(recorded);
  }

  /** The game stays on the board, so that it can be saved. */
  endGame(): void {
    const { recorded } = this.own!;
    this.own!.close();
    const removeScore = recorded.game.score > 0 ? saveScore(recorded) : undefined;
    this.#saved.update((saved) => ({ ...saved, isOver: true }));
    const { game } = this.#saved.value;
    this.#saved.offerUndo('The game is ended.', () => {
      // Another browser tab may have started the next.
      if (this.#saved.value.game !== game) return;
      removeScore?.();
      this.#saved.update((saved) => ({ ...saved, isOver: false }));
    });
  }

  /** A replay, or with none the hint's own play. */
  watch(recording?: Recording): void {
    this.stopWatching();
    const recorded = recording ? watchable(recording) : selfPlaying(this.#saved.value.setup);
    this.watched = new RealTimeGame(recorded, (before) => this.#onChange(before, recorded.game));
    this.recording = recording;
  }

  stopWatching(): void {
    this.watched?.close();
    this.watched = this.recording = undefined;
  }

  close(): void {
    this.own?.close();
    this.watched?.close();
  }

  #setOwn(recorded: RecordedGame | undefined): void {
    this.own?.close();
    this.own =
      recorded &&
      new RealTimeGame(recorded, (before) => {
        this.#save(recorded, before);
        this.#onChange(before, recorded.game);
      });
  }

  /** Every change is saved, so there is nothing left to do however the page is left. */
  #save(recorded: RecordedGame, before: Game): void {
    if (recorded.game === before) return;
    const game = (this.#texts.game = formatReplay(recorded.recording));
    this.#saved.update((saved) => ({ ...saved, game, isOver: recorded.isFinished }));
    if (recorded.isFinished) saveScore(recorded);
  }
}
