/** The search for huge perfect numbers. What it has found is saved, and it goes on from there. */
import * as v from 'valibot';
import { SavedOrLinked } from '../../../browser/state/saved-or-linked.ts';
import { onEveryCore } from '../../../browser/workers/in-worker.ts';
import { Task } from '../../../browser/workers/task.ts';
import { runOnThisThread } from '../../../core/job.ts';
import { pack, unpackIfGiven } from '../../../core/packing.ts';
import { COUNTS, LAST_EXPONENT, firstJob, type FirstResult } from '../engine/numbers/first.ts';
import GiantsWorker from './giants.worker.ts?worker&inline';

const AT_FIRST = 8;

const Exponent = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LAST_EXPONENT));
const Found = v.object({
  exponents: v.pipe(v.array(Exponent), v.maxLength(COUNTS.max)),
  tried: Exponent,
});
type Found = v.InferOutput<typeof Found>;
type JobResult = FirstResult & { tried: number };

const NOTHING: Found = { exponents: [], tried: 1 };

function withMore({ exponents }: Found, { perfect, tried }: JobResult): Found {
  return { exponents: [...exponents, ...perfect.map(({ exponent }) => exponent)], tried };
}

export const giants = new SavedOrLinked<Found>({
  name: 'perfect/giants',
  schema: Found,
  example: () => withMore(NOTHING, runOnThisThread(firstJob({ count: AT_FIRST }))),
  toLink: (found) => ({ found: pack(found) }),
  fromLink: (settings) => unpackIfGiven(settings.get('found'), Found),
});

export const giantsSearch = new Task<Found, JobResult>(async (start, { signal, report }) => {
  function save(soFar: JobResult): JobResult {
    // Another browser tab may have got further.
    giants.own.update((own) => (soFar.tried > own.tried ? withMore(start, soFar) : own));
    return soFar;
  }
  const options = { count: COUNTS.max - start.exponents.length, after: start.tried };
  const result = await onEveryCore(GiantsWorker, firstJob, options, {
    signal,
    report: (progress, partial) => report(progress, partial && save(partial)),
  });
  return save(result);
});
