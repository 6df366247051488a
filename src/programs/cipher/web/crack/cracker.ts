import { proxy } from 'comlink';
import { WorkerCaller } from '../../../../browser/workers/in-worker.ts';
import type { TaskContext } from '../../../../browser/workers/task.ts';
import { InputError } from '../../../../core/errors.ts';
import type { Reading } from '../../engine/crack/crack.ts';
import type { CrackOptions } from '../../engine/crack/settings.ts';
import { MAX_LENGTH, TOO_LONG } from '../message.tsx';
import type { Cracked, Cracking } from './crack.worker.ts';
import CrackWorker from './crack.worker.ts?worker&inline';

export const cracker = new WorkerCaller<Cracking>(CrackWorker);

/** How far cracking has come. Only `best` is there before the end. */
export interface Outcome {
  best: Reading;
  cracked?: Cracked;
}

/** Cracks a text in the worker, and reports the best reading so far as it goes. */
export async function crackInWorker(
  secret: string,
  options: CrackOptions,
  { signal, report }: TaskContext<Outcome>,
): Promise<Outcome> {
  if (secret.length > MAX_LENGTH) throw new InputError(TOO_LONG);
  let progress = 0;
  let soFar: Outcome | undefined;
  const onProgress = (share: number): void => report((progress = share), soFar);
  const onBetter = (best: Reading): void => report(progress, (soFar = { best }));
  const cracked = await cracker.call({ signal, report: onProgress }, (api, reportProgress) =>
    api.crack(secret, options, reportProgress, proxy(onBetter)),
  );
  return { best: cracked.readings[0]!, cracked };
}
