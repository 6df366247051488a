import { newGame, play, wait, type Game, type Move } from '../game.ts';
import { MODES, type Setup } from '../modes.ts';

export interface TimedMove {
  readonly time: number;
  readonly move: Move;
}

/** A game is its setup and its moves. `length` is when it ended, or when it was saved. */
export interface Recording {
  readonly setup: Setup;
  readonly moves: readonly TimedMove[];
  readonly length: number;
}

/** Makes a game's moves in place of a person: a replay does, and so does the hint. */
interface MoveSource {
  /** The next move, if one is planned. `made` counts the moves so far. */
  next(game: Game, made: number): TimedMove | undefined;
  /** When its game stops, if it does not end before. */
  readonly length: number;
}

/** A game in progress, which records its moves. */
export class RecordedGame {
  game: Game;
  readonly #moves: TimedMove[] = [];
  readonly #moveSource?: MoveSource;

  constructor(setup: Setup, moveSource?: MoveSource) {
    this.game = newGame(setup);
    this.#moveSource = moveSource;
  }

  /** A saved game as it stood, to be played on. */
  static resume({ setup, moves, length }: Recording): RecordedGame {
    const resumed = new RecordedGame(setup);
    for (const { time, move } of moves) {
      resumed.game = wait(resumed.game, time);
      resumed.make(move);
    }
    resumed.game = wait(resumed.game, length);
    return resumed;
  }

  get isFinished(): boolean {
    return (
      this.game.ending !== null || (this.game.time === this.#moveSource?.length && !this.#planned())
    );
  }

  /** When the next thing happens by itself. */
  get nextEvent(): number {
    const { nextTickAt, setup } = this.game;
    const limits = [this.#planned()?.time, this.#moveSource?.length, MODES[setup.mode].timeLimit];
    return limits.reduce<number>((first, time) => Math.min(first, time ?? first), nextTickAt);
  }

  get recording(): Recording {
    return { setup: this.game.setup, moves: [...this.#moves], length: this.game.time };
  }

  make(move: Move): void {
    if (this.game.ending) return;
    this.#moves.push({ time: this.game.time, move });
    this.game = play(this.game, move);
  }

  /** Goes on to the next event. A tick comes before a move at the same moment. */
  step(): void {
    const time = this.nextEvent;
    const planned = this.#planned();
    const ticks = this.game.nextTickAt === time;
    this.game = wait(this.game, time);
    if (!ticks && planned?.time === time) this.make(planned.move);
  }

  advanceTo(time: number): void {
    while (!this.isFinished && this.nextEvent <= time) this.step();
    if (!this.isFinished && time > this.game.time) this.game = wait(this.game, time);
  }

  #planned(): TimedMove | undefined {
    return this.#moveSource?.next(this.game, this.#moves.length);
  }
}
