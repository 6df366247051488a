/** More steps would no longer fit the processor's own cache. */
const MOST_STEPS = 2 ** 20;
/** The most that fit a step's two bytes. */
const MOST_STATES = 2 ** 15 - 1;

export const UNKNOWN_STEP = 0;

/**
 * Steps that an automaton has taken from its earliest states, where a reading spends nearly all its
 * time. A step is one number: the state that it leads to, and whether a word ends there.
 */
export class StepCache {
  /** The step from a state by a letter is at `state * codeCount + code`. */
  readonly steps: Uint16Array;
  readonly codeCount: number;

  constructor(stateCount: number, codeCount: number) {
    this.steps = new Uint16Array(Math.min(stateCount * codeCount, MOST_STEPS));
    this.codeCount = codeCount;
  }

  get(state: number, code: number): number {
    const place = state * this.codeCount + code;
    return place < this.steps.length ? this.steps[place]! : UNKNOWN_STEP;
  }

  set(state: number, code: number, next: number, endsWord: boolean): void {
    const place = state * this.codeCount + code;
    if (place < this.steps.length && next < MOST_STATES)
      this.steps[place] = 2 * (next + 1) + Number(endsWord);
  }
}

export function stateAfter(step: number): number {
  return (step >> 1) - 1;
}

/** 1 if a word ends after the step, and otherwise 0. */
export function wordEndsAfter(step: number): number {
  return step & 1;
}
