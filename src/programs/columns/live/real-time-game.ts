import type { Game, Move } from '../engine/game.ts';
import { hint } from '../engine/hint/hint.ts';
import type { Faller } from '../engine/field.ts';
import type { Run } from '../engine/replay/recorded-game.ts';

/** If we wake later than this, the machine stalled. The lost time is dropped, not rushed through. */
const LONGEST_DELAY = 100;

export const ENDINGS = { full: 'Game over', time: 'Time is up', won: 'You cleared it' };

/** A run that follows the real clock, for the page and the terminal alike. */
export class Session {
  readonly run: Run;
  readonly #onChange: (before: Game) => void;
  #speed = 1;
  /** A moment of the real clock with the game's time then. There is none while it is paused. */
  #anchor?: { real: number; game: number };
  #timer?: ReturnType<typeof setTimeout>;
  #wakeAt = 0;
  #hint?: { faller: number; place?: Faller };

  constructor(run: Run, onChange: (before: Game) => void) {
    this.run = run;
    this.#onChange = onChange;
  }

  get game(): Game {
    return this.run.game;
  }

  get isRunning(): boolean {
    return this.#anchor !== undefined;
  }

  get speed(): number {
    return this.#speed;
  }

  /** The game's time at this instant, which runs ahead of its last event. */
  get now(): number {
    if (!this.#anchor) return this.game.time;
    return Math.round(this.#anchor.game + (performance.now() - this.#anchor.real) * this.#speed);
  }

  /** Where the hint would put this faller, if the player has asked. */
  get hintedPlace(): Faller | undefined {
    const { fallers, field } = this.game;
    return field.faller && this.#hint?.faller === fallers ? this.#hint.place : undefined;
  }

  resume(): void {
    this.#change(() => this.#anchorNow());
  }

  pause(): void {
    this.#change(() => (this.#anchor = undefined));
  }

  setSpeed(speed: number): void {
    this.#change(() => {
      this.#speed = speed;
      if (this.isRunning) this.#anchorNow();
    });
  }

  /** Pauses, and goes on by one tick or move. */
  step(): void {
    this.#change(() => {
      this.#anchor = undefined;
      if (!this.run.isFinished) this.run.step();
    });
  }

  make(move: Move): void {
    if (!this.isRunning) return;
    this.#change(() => {
      this.run.make(move);
      if (move === 'hint')
        this.#hint = { faller: this.game.fallers, place: hint(this.game)?.place };
    });
  }

  /** Stops for good, and tells nobody. */
  close(): void {
    clearTimeout(this.#timer);
    this.#anchor = undefined;
  }

  #anchorNow(): void {
    this.#anchor = { real: performance.now(), game: this.game.time };
  }

  /** Brings the game up to the clock, does the deed, and sets the timer for the next event. */
  #change(deed?: () => void): void {
    const before = this.game;
    clearTimeout(this.#timer);
    if (this.isRunning) {
      const stalled = this.now > this.#wakeAt + LONGEST_DELAY * this.#speed;
      this.run.advanceTo(stalled ? this.#wakeAt : this.now);
      if (stalled) this.#anchorNow();
    }
    deed?.();
    if (this.run.isFinished) this.#anchor = undefined;
    if (this.isRunning) {
      // Whole seconds count as events, so that a clock on the screen keeps step.
      this.#wakeAt = Math.min(this.run.nextEvent, 1000 * Math.floor(this.game.time / 1000 + 1));
      this.#timer = setTimeout(
        () => this.#change(),
        Math.ceil((this.#wakeAt - this.now) / this.#speed),
      );
    }
    this.#onChange(before);
  }
}
