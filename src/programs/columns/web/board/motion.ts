import type { Faller, Field } from '../../engine/field.ts';
import type { Jewel, Place } from '../../engine/jewels.ts';

const MILLISECONDS = { glide: 45, drop: 220, burst: 450, pulse: 800 };

interface Burst extends Place {
  jewel: Jewel;
  /** From 0 to 1. */
  age: number;
}

/** The engine jumps from field to field. This works out where things appear on the way. */
export class Motion {
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #field?: Field;
  #now = 0;
  #fallerHeight?: number;
  /** The field just before jewels last vanished. */
  #cleared?: { field: Field; at: number };

  /** Call once a frame. `shareFallen` is how much of the way to its next row the faller should appear. */
  advance(field: Field, now: number, shareFallen: number): void {
    const previous = this.#field;
    if (previous && previous.stacks !== field.stacks) {
      const vanished = previous.marks && !this.#reducedMotion.matches;
      this.#cleared = vanished ? { field: previous, at: now } : undefined;
    }
    this.#fallerHeight = field.faller
      ? this.#glide(field.faller.height, shareFallen, now)
      : undefined;
    this.#field = field;
    this.#now = now;
  }

  fallerHeight(faller: Faller): number {
    return this.#fallerHeight ?? faller.height;
  }

  /** Jewels that lost their support fall with gathering speed. */
  frozenHeight(column: number, height: number): number {
    const progress = this.#sinceClearing() / MILLISECONDS.drop;
    if (!this.#cleared || progress >= 1) return height;
    const vanished = this.#cleared.field.marks![column]!;
    let from = height;
    for (let below = 0; below <= from; below++) if (vanished.has(below)) from++;
    return from + (height - from) * progress ** 2;
  }

  bursts(): Burst[] {
    const age = this.#sinceClearing() / MILLISECONDS.burst;
    if (!this.#cleared || age >= 1) return [];
    const { stacks, marks } = this.#cleared.field;
    return marks!.flatMap((heights, column) =>
      Array.from(heights, (height) => ({ jewel: stacks[column]![height]!, column, height, age })),
    );
  }

  /** Swings between 0 and 1. */
  pulse(): number {
    if (this.#reducedMotion.matches) return 1;
    return 0.5 + 0.5 * Math.sin((2 * Math.PI * this.#now) / MILLISECONDS.pulse);
  }

  #sinceClearing(): number {
    return this.#now - (this.#cleared?.at ?? -Infinity);
  }

  #glide(height: number, shareFallen: number, now: number): number {
    if (this.#reducedMotion.matches) return height;
    const [shown, target] = [this.#fallerHeight, height - shareFallen];
    if (shown === undefined || shown < target) return target;
    return target + (shown - target) * Math.exp((this.#now - now) / MILLISECONDS.glide);
  }
}
