import * as v from 'valibot';
import { ENDING_KINDS } from './student-program.ts';

const lineNumbers = v.array(v.number());

/** What runner.py reports. It runs beside the student's code, so nothing is taken on trust. */
const RUNNER_EVENT = v.pipe(
  v.string(),
  v.parseJson(),
  v.partial(
    v.object({
      asks: v.boolean(),
      returned: v.string(),
      step: v.object({
        file: v.string(),
        line: v.number(),
        variables: v.array(v.tuple([v.string(), v.string()])),
      }),
      isCut: v.boolean(),
      /** From the process that forked the run, once that is over. */
      exited: v.object({ status: v.number(), seconds: v.number(), isSpoilt: v.boolean() }),
      remainders: v.number(),
      ending: v.object({
        kind: v.picklist(ENDING_KINDS),
        file: v.optional(v.string()),
        mayBeNewer: v.optional(v.boolean()),
        line: v.optional(v.number()),
        error: v.optional(v.string()),
      }),
      syntax: v.object({
        code: v.string(),
        functions: v.array(
          v.object({
            name: v.string(),
            file: v.string(),
            isEmpty: v.boolean(),
            uses: v.array(v.string()),
            ifLines: lineNumbers,
            stringMethodLines: lineNumbers,
          }),
        ),
      }),
    }),
  ),
);

export type RunnerEvent = v.InferOutput<typeof RUNNER_EVENT>;

/** Tells the runner's events from the program's own output, wherever the chunks happen to be cut. */
export class RunnerEventReader {
  #unfinished = '';

  *read(chunk: string): Generator<string | RunnerEvent> {
    const [output = '', ...pieces] = (this.#unfinished + chunk).split('\0');
    this.#unfinished = '';
    yield output;
    for (const [place, piece] of pieces.entries()) {
      const end = piece.indexOf('\n');
      if (end < 0 && place === pieces.length - 1) {
        this.#unfinished = `\0${piece}`;
        return;
      }
      const event = piece.startsWith('{')
        ? v.safeParse(RUNNER_EVENT, piece.slice(0, end))
        : undefined;
      if (event?.success) yield event.output;
      yield event?.success ? piece.slice(end + 1) : piece;
    }
  }
}
