import type { Ending } from '../../../judge/student-program.ts';
import type { Attempt } from '../messages.ts';
import { Folder } from './folder.ts';
import { runPython, type Pyodide } from './pyodide.ts';
import { Halt, Terminal } from './terminal.ts';

const SIGINT = 2;
/** Python looks for a signal far more often than the clock is worth reading. */
const LOOKS_FOR_EACH_TICK = 100;

/** Runs one program many times. Python's whole memory is put back before each, in milliseconds. */
export class Interpreter {
  readonly #pyodide: Pyodide;
  readonly #folder: Folder;
  #source!: Uint8Array;
  #memory!: Int8Array;
  #terminal?: Terminal;
  #deadline = Infinity;

  constructor(pyodide: Pyodide) {
    this.#pyodide = pyodide;
    this.#folder = new Folder(pyodide._module.FS);
    this.#listenForSignals();
  }

  load(source: Uint8Array): void {
    this.#source = source;
    this.#folder.reset(source);
    runPython(this.#pyodide, 'parlour_in_page.load()');
    this.#memory = this.#pyodide._module.HEAP8.slice();
  }

  run(attempt: Attempt, send: (output: string) => void): Ending {
    const { task, mode, answers, seed, startedAt } = attempt;
    const module = this.#pyodide._module;
    const stack = module.stackSave();
    module.HEAP8.set(this.#memory);
    this.#folder.reset(this.#source);
    this.#terminal = new Terminal(module.FS, attempt, send);
    this.#deadline = performance.now() + (task.seconds ?? Infinity) * 1000;
    const details = { ...task, mode, seed: String(seed), startedAt, answers: answers.length };
    try {
      runPython(this.#pyodide, `parlour_in_page.run(${JSON.stringify(details)})`);
      return { kind: 'finished' };
    } catch (error) {
      return endingFor(error);
    } finally {
      module.stackRestore(stack);
      this.#terminal.flush();
    }
  }

  /** Python expects memory that another thread writes a signal into. A getter serves as well. */
  #listenForSignals(): void {
    let looks = 0;
    const get = (): number => {
      if (++looks % LOOKS_FOR_EACH_TICK !== 0) return 0;
      this.#terminal?.flushIfDue();
      return performance.now() > this.#deadline ? SIGINT : 0;
    };
    const signals = Object.defineProperty({}, 0, { get, set: () => undefined });
    this.#pyodide.setInterruptBuffer(signals as Int32Array);
  }
}

function endingFor(error: unknown): Ending {
  if (error instanceof Halt) return { kind: error.kind };
  // The runner always ends with os._exit.
  if ((error as Error).name === 'ExitStatus') return { kind: 'finished' };
  if (/call stack|too much recursion/.test((error as Error).message)) {
    return { kind: 'crashed', error: 'RecursionError: maximum recursion depth exceeded' };
  }
  throw error;
}
