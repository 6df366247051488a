import * as v from 'valibot';
import type { SavedDocument } from '../../../../browser/state/document.ts';
import type { Saved } from '../../../../browser/state/saved.ts';
import { MAX_SIDE } from '../../engine/make/shapes.ts';
import { newProgress, type Progress } from '../../engine/play.ts';
import type { SharedPuzzle } from './puzzle-link.ts';

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Place = v.pipe(Whole, v.minValue(1), v.maxValue(MAX_SIDE));
const Cell = v.object({ row: Place, column: Place });
const Clock = v.object({ seconds: Whole, tickedAt: v.number() });

/** Two browser tabs may show one puzzle, and a tick this soon after another is the same second. */
const SAME_SECOND_MILLISECONDS = 700;

/** A player's progress with one puzzle. */
export class SavedProgress {
  readonly #document: SavedDocument<object>;
  readonly #puzzle: SharedPuzzle;
  readonly #finds: Saved<Progress>;
  /** Saved apart, so that a tick in one browser tab can never write over a find in another. */
  readonly #clock: Saved<v.InferOutput<typeof Clock>>;

  constructor(document: SavedDocument<object>, puzzle: SharedPuzzle) {
    const span = v.object({ start: Cell, end: Cell });
    const found = v.pipe(v.array(v.nullable(span)), v.length(puzzle.words.length));
    const schema = v.object({ found, hints: Whole, seconds: Whole });
    this.#document = document;
    this.#puzzle = puzzle;
    this.#finds = document.part('progress', schema, () => newProgress(puzzle));
    this.#clock = document.part('clock', Clock, () => ({ seconds: 0, tickedAt: 0 }));
  }

  get value(): Progress {
    const finds = this.#finds.value;
    return { ...finds, seconds: Math.max(finds.seconds, this.#clock.value.seconds) };
  }

  update(change: (progress: Progress) => Partial<Progress>): void {
    this.#finds.update(() => ({ ...this.value, ...change(this.value) }));
    this.#document.touch();
  }

  tick(): void {
    const now = Date.now();
    this.#clock.update((clock) =>
      Math.abs(now - clock.tickedAt) < SAME_SECOND_MILLISECONDS
        ? clock
        : { seconds: this.value.seconds + 1, tickedAt: now },
    );
  }

  restart(): void {
    this.#document.undoable('The puzzle starts again.', () => {
      this.update(() => newProgress(this.#puzzle));
      this.#clock.update(() => ({ seconds: 0, tickedAt: 0 }));
    });
  }
}
