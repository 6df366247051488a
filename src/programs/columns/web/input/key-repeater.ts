import type { Move } from '../../engine/game.ts';

const REPEAT = { after: 170, every: 50 };

/** Turns presses of a key or a button into moves, and repeats one that is held. */
export class KeyRepeater {
  readonly #make: (move: Move) => void;
  readonly #repeats: (move: Move) => boolean;
  /** The latest press wins, and the one before it takes over again on its release. */
  #held: Move[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(make: (move: Move) => void, repeats: (move: Move) => boolean) {
    this.#make = make;
    this.#repeats = repeats;
  }

  press(move: Move): void {
    this.#make(move);
    if (!this.#repeats(move)) return;
    this.#held.push(move);
    this.#repeatIn(REPEAT.after);
  }

  release(move: Move): void {
    const wasRepeating = this.#held.at(-1) === move;
    this.#held = this.#held.filter((other) => other !== move);
    if (wasRepeating) this.#repeatIn(REPEAT.after);
  }

  releaseAll(): void {
    this.#held = [];
    clearTimeout(this.#timer);
  }

  #repeatIn(delay: number): void {
    clearTimeout(this.#timer);
    const move = this.#held.at(-1);
    if (!move) return;
    this.#timer = setTimeout(() => {
      this.#repeatIn(REPEAT.every);
      this.#make(move);
    }, delay);
  }
}
