import { stripVTControlCharacters } from 'node:util';
import * as v from 'valibot';
import { MOST_QUESTIONS } from '../../judge/questions.ts';
import type { Ending, Reply, Run, Step } from '../../judge/student-program.ts';

const lineNumbers = v.array(v.number());

/** What runner.py tells. It shares a process with the student's code, so nothing is taken on trust. */
const NEWS = v.pipe(
  v.string(),
  v.parseJson(),
  v.partial(
    v.object({
      asks: v.boolean(),
      returned: v.string(),
      remainders: v.number(),
      ending: v.object({
        kind: v.picklist(['finished', 'crashed', 'waiting', 'endless', 'memory']),
        line: v.optional(v.number()),
        error: v.optional(v.string()),
      }),
      syntax: v.object({
        code: v.string(),
        functions: v.array(
          v.object({
            name: v.string(),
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

/** Builds a `Run` from a process's output as it arrives. */
export class Recording<Question extends string> {
  readonly #steps: Step<Question>[] = [];
  readonly #facts: Partial<Run<Question>> = {};
  readonly #hasRunner: boolean;
  /** Since the last answer. */
  #output = '';
  #unfinishedNews = '';

  constructor(hasRunner: boolean) {
    this.#hasRunner = hasRunner;
  }

  /** Gives true if the runner says that the program now waits for an answer. */
  add(chunk: string): boolean {
    const [output = '', ...pieces] = this.#hasRunner
      ? (this.#unfinishedNews + chunk).split('\0')
      : [chunk];
    this.#output += output;
    this.#unfinishedNews = '';
    let asks = false;
    for (const piece of pieces) {
      const end = piece.indexOf('\n');
      if (end < 0 && piece === pieces.at(-1)) this.#unfinishedNews = `\0${piece}`;
      else if (this.#addNews(piece, end)) asks = true;
    }
    return asks;
  }

  #addNews(piece: string, end: number): boolean {
    const news = piece.startsWith('{') ? v.safeParse(NEWS, piece.slice(0, end)) : undefined;
    this.#output += news?.success ? piece.slice(end + 1) : piece;
    if (!news?.success) return false;
    const { asks = false, returned, ...facts } = news.output;
    if (returned !== undefined) (this.#facts.returned ??= []).push(returned);
    Object.assign(this.#facts, facts);
    return asks;
  }

  /** What was printed since the last answer, without colours or an echo of that answer. */
  get output(): string {
    const output = stripVTControlCharacters(this.#output).replace(/\r\n?/g, '\n');
    const last = this.#steps.at(-1);
    const echo = last && !this.#hasRunner ? `${last.answer!}\n` : '';
    return output.startsWith(echo) ? output.slice(echo.length) : output;
  }

  /** Gives what `reply` would type now, and records it. */
  answer(reply: Reply<Question>): string | undefined {
    const { output } = this;
    const given = this.#steps.length < MOST_QUESTIONS ? reply(output, this.#steps) : undefined;
    if (!given) return undefined;
    this.#steps.push({ output, ...given });
    this.#output = '';
    return given.answer;
  }

  /** The runner's own account of the ending is better than `seen`, since it names the line. */
  finish(seen: Ending): Run<Question> {
    return { ending: seen, ...this.#facts, steps: [...this.#steps, { output: this.output }] };
  }
}
