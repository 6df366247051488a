import type { Game, Move } from '../engine/game.ts';
import { hint } from '../engine/hint/hint.ts';
import type { Faller } from '../engine/field.ts';
import type { RecordedGame } from '../engine/replay/recorded-game.ts';

/** If we wake later than this, the machine stalled. The lost time is dropped, not rushed through. */
const LONGEST_DELAY = 100;

export const ENDINGS = { full: 'Game over', time: 'Time is up', won: 'You cleared it' };

/** A game that follows the real clock, for the page and the terminal alike. */
export class RealTimeGame {
  readonly recorded: RecordedGame;
  readonly #onChange: (before: Game) => void;
  #speed = 1;
  /** A moment of the real clock with the game's time then. There is none while it is paused. */
  #clockReference?: { real: number; game: number };
  #timer?: ReturnType<typeof setTimeout>;
  #wakeAt = 0;
  #hint?: { faller: number; place?: Faller };

  constructor(recorded: RecordedGame, onChange: (before: Game) => void) {
    this.recorded = recorded;
    this.#onChange = onChange;
  }

  get game(): Game {
    return this.recorded.game;
  }

  get isRunning(): boolean {
    return this.#clockReference !== undefined;
  }

  get speed(): number {
    return this.#speed;
  }

  /** The game's time at this instant, which runs ahead of its last event. */
  get now(): number {
    if (!this.#clockReference) return this.game.time;
    return Math.round(
      this.#clockReference.game + (performance.now() - this.#clockReference.real) * this.#speed,
    );
  }

  /** Where the hint would put this faller, if the player has asked. */
  get hintedPlace(): Faller | undefined {
    const { fallers, field } = this.game;
    return field.faller && this.#hint?.faller === fallers ? this.#hint.place : undefined;
  }

  resume(): void {
    this.#change(() => this.#syncClock());
  }

  pause(): void {
    this.#change(() => (this.#clockReference = undefined));
  }

  setSpeed(speed: number): void {
    this.#change(() => {
      this.#speed = speed;
      if (this.isRunning) this.#syncClock();
    });
  }

  /** Pauses, and goes on by one tick or move. */
  step(): void {
    this.#change(() => {
      this.#clockReference = undefined;
      if (!this.recorded.isFinished) this.recorded.step();
    });
  }

  make(move: Move): void {
    if (!this.isRunning) return;
    this.#change(() => {
      this.recorded.make(move);
      if (move === 'hint')
        this.#hint = { faller: this.game.fallers, place: hint(this.game)?.place };
    });
  }

  /** Stops for good, without calling `onChange`. */
  close(): void {
    clearTimeout(this.#timer);
    this.#clockReference = undefined;
  }

  #syncClock(): void {
    this.#clockReference = { real: performance.now(), game: this.game.time };
  }

  /** Brings the game up to the clock, does the action, and sets the timer for the next event. */
  #change(action?: () => void): void {
    const before = this.game;
    clearTimeout(this.#timer);
    if (this.isRunning) {
      const stalled = this.now > this.#wakeAt + LONGEST_DELAY * this.#speed;
      this.recorded.advanceTo(stalled ? this.#wakeAt : this.now);
      if (stalled) this.#syncClock();
    }
    action?.();
    if (this.recorded.isFinished) this.#clockReference = undefined;
    if (this.isRunning) {
      // Whole seconds count as events, so that a clock on the screen keeps step.
      this.#wakeAt = Math.min(
        this.recorded.nextEvent,
        1000 * Math.floor(this.game.time / 1000 + 1),
      );
      this.#timer = setTimeout(
        () => this.#change(),
        Math.ceil((this.#wakeAt - this.now) / this.#speed),
      );
    }
    this.#onChange(before);
  }
}
