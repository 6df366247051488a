/** All that a part can see of a student's program. */

export interface StudentProgram {
  readonly source: string;
  readonly isPython: boolean;
  /** Runs the program, and lets `reply` answer whatever it asks. */
  talk<Question extends string>(
    reply: Reply<Question>,
    options?: RunOptions,
  ): Promise<Run<Question>>;
  /** Runs the program with all its input given at once. */
  feed(lines: string[]): Promise<Run>;
  /** Python only: calls a function with each list of arguments in turn, until one call fails. */
  call(name: string, argumentLists: string[][]): Promise<Run>;
  /** Python only: reads the syntax tree, and runs nothing. */
  inspect(): Promise<Run>;
}

export interface RunOptions {
  /** Of the processor's time: 1 unless given. */
  seconds?: number;
  /** Of output: 1 unless given. */
  megabytes?: number;
  countsRemainders?: boolean;
}

/** Is given what was just printed, and the steps before it. Giving no answer ends the run. */
export type Reply<Question extends string> = (
  output: string,
  earlier: readonly Step<Question>[],
) => { question: Question; answer: string } | undefined;

/** What the program printed, and what was then typed. The last step of a run has no answer. */
export interface Step<Question extends string = string> {
  output: string;
  question?: Question;
  answer?: string;
}

export interface Run<Question extends string = string> {
  steps: Step<Question>[];
  ending: Ending;
  /** How many times Python's `%` was used, if that was asked for. */
  remainders?: number;
  /** After `call`: each result, as Python would write it. */
  returned?: string[];
  /** After `inspect`, unless the file is not valid Python. */
  syntax?: Syntax;
}

export interface Ending {
  kind: 'finished' | 'crashed' | 'waiting' | 'endless' | 'output' | 'memory' | 'processes';
  error?: string;
  /** The line of the student's file at which it ended. */
  line?: number;
}

export interface Syntax {
  /** The program without its comments and docstrings. */
  code: string;
  functions: FunctionSyntax[];
}

export interface FunctionSyntax {
  name: string;
  /** Whether it does nothing yet, as with `pass`. */
  isEmpty: boolean;
  /** The names that it mentions. */
  uses: string[];
  ifLines: number[];
  stringMethodLines: number[];
}
