import { signal } from '@preact/signals';

/** Quicker work shows no progress bar, which would only flash. */
const SLOW_AFTER_MILLISECONDS = 250;

export interface TaskContext<Result> {
  /** Aborted by Stop, and by a new input. */
  signal: AbortSignal;
  report: (progress: number, partial?: Result) => void;
}

/** How the work on one input stands. */
export interface Status<Input, Result> {
  input: Input;
  isRunning: boolean;
  isSlow?: boolean;
  isStopped?: boolean;
  /** The share done, if the work tells it. */
  progress?: number;
  /** The result so far. It stays when the work is stopped. */
  partial?: Result;
  result?: Result;
  problem?: string;
}

type TaskFunction<Input, Result> = (
  input: Input,
  context: TaskContext<Result>,
) => Result | Promise<Result>;

const tasks = new Set<{ forget(): void }>();

export function forgetAllTasks(): void {
  for (const task of tasks) task.forget();
}

/**
 * Long work on one input at a time. A task belongs to its module and not to a component, so it goes
 * on, and keeps its result, while another tab is open.
 */
export class Task<Input extends object, Result> {
  readonly #work: TaskFunction<Input, Result>;
  /** Not a signal itself, since `follow` changes it while a component is being drawn. */
  #status?: Status<Input, Result>;
  readonly #changes = signal(0);
  #running?: AbortController;

  constructor(work: TaskFunction<Input, Result>) {
    this.#work = work;
    tasks.add(this);
  }

  /** A component that reads this is drawn again when it changes. */
  get status(): Status<Input, Result> | undefined {
    return this.#changes.value >= 0 ? this.#status : undefined;
  }

  /** The status for this input, and never for an earlier one. A new input starts the work again. */
  follow(input: Input): Status<Input, Result> {
    if (!this.#status || !isSame(this.#status.input, input)) this.#begin(input);
    return this.status!;
  }

  start(input: Input): void {
    this.#begin(input);
    this.#changes.value++;
  }

  stop(): void {
    if (this.#status?.isRunning) this.#end({ isStopped: true });
  }

  forget(): void {
    this.#running?.abort();
    this.#status = undefined;
  }

  #begin(input: Input): void {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const report = (progress: number, partial?: Result): void => {
      if (!signal.aborted) this.#change({ progress, partial });
    };
    this.#status = { input, isRunning: true };
    try {
      const outcome = this.#work(input, { signal, report });
      if (outcome instanceof Promise) void this.#await(outcome, signal);
      else this.#status = { input, isRunning: false, result: outcome, partial: outcome };
    } catch (error) {
      this.#status = { input, isRunning: false, problem: (error as Error).message };
    }
  }

  async #await(outcome: Promise<Result>, signal: AbortSignal): Promise<void> {
    const timer = setTimeout(() => this.#change({ isSlow: true }), SLOW_AFTER_MILLISECONDS);
    signal.addEventListener('abort', () => clearTimeout(timer));
    const ending = await outcome.then(
      (result) => ({ result, partial: result }),
      (error: unknown) => ({ problem: (error as Error).message }),
    );
    if (!signal.aborted) this.#end(ending);
  }

  #end(changes: Partial<Status<Input, Result>>): void {
    this.#running?.abort();
    this.#change({ ...changes, isRunning: false });
  }

  #change(changes: Partial<Status<Input, Result>>): void {
    this.#status = { ...this.#status!, ...changes };
    this.#changes.value++;
  }
}

function isSame<Input extends object>(one: Input, another: Input): boolean {
  const keys = Object.keys({ ...one, ...another }) as (keyof Input)[];
  return keys.every((key) => one[key] === another[key]);
}
