import { setImmediate } from 'node:timers/promises';
import { Script } from 'node:vm';
import { interrupt } from './exit.ts';

const slot = globalThis as { parlourWork?: () => unknown };
let script: Script | undefined;

/** Does work that never pauses, so that Ctrl-C can end it. Otherwise Node hears that only afterwards. */
export async function interruptible<Result>(work: () => Result): Promise<Result> {
  // A Ctrl-C that has already come must be heard first.
  await setImmediate();
  slot.parlourWork = work;
  try {
    script ??= new Script('parlourWork()');
    return script.runInThisContext({ breakOnSigint: true, displayErrors: false }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') interrupt();
    throw error;
  } finally {
    slot.parlourWork = undefined;
  }
}
