/** All that a part can see of a student's program. */

export interface StudentProgram {
  /** The text of each file of code, under its path. */
  readonly sources: ReadonlyMap<string, string>;
  /** The one that is run. */
  readonly main: string;
  readonly isPython: boolean;
  /** Every run that a part has looked at so far, so that no crash goes unreported. */
  readonly consulted: Run[];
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
  /** For a run that only finds out how to talk to the program. Its crash is no fault. */
  isTrial?: boolean;
  /** What `reply` will probably type. The page saves time by trying these first. */
  likelyAnswers?: string[];
}

/** Is given what was just printed, and the steps before it. Giving no answer ends the run. */
export type Reply<Question extends string> = (
  output: string,
  earlier: readonly Step<Question>[],
) => (Omit<Step<Question>, 'output'> & { answer: string }) | undefined;

/** What the program printed, and what was then typed. The last step of a run has no answer. */
export interface Step<Question extends string = string> {
  output: string;
  question?: Question;
  answer?: string;
  /** The answer as the handout spells it, such as `switch` where `Y` was typed. */
  meant?: string;
  /** Whether nothing in the question's words said which one it was. */
  isGuess?: boolean;
}

export interface Run<Question extends string = string> {
  steps: Step<Question>[];
  ending: Ending;
  /** Why its ending may be Parlour's fault, and what the student can do about that. */
  doubt?: string;
  /** Of the processor's time, where that is known. */
  seconds?: number;
  /** How many times Python's `%` was used, if that was asked for. */
  remainders?: number;
  /** After `call`: each result, as Python would write it. */
  returned?: string[];
  /** After `inspect`, unless the file is not valid Python. */
  syntax?: Syntax;
}

export const ENDING_KINDS = [
  'finished',
  'crashed',
  /** It needs something that this Python lacks, such as numpy. */
  'unsupported',
  'waiting',
  'endless',
  'output',
  'memory',
  'processes',
] as const;

export interface Ending {
  kind: (typeof ENDING_KINDS)[number];
  error?: string;
  /** Where in the student's files it ended, and that line with its number. */
  file?: string;
  line?: number;
  quote?: string;
  /** For a syntax error that a newer Python might not see. */
  mayBeNewer?: boolean;
}

export interface Syntax {
  /** The program without its comments and docstrings. */
  code: string;
  functions: FunctionSyntax[];
}

export interface FunctionSyntax {
  name: string;
  file: string;
  /** Whether it does nothing yet, as with `pass`. */
  isEmpty: boolean;
  /** The names that it mentions. */
  uses: string[];
  ifLines: number[];
  stringMethodLines: number[];
}
