/** How a part fails, and what the student is told. */
import { printableLines } from '../../core/format.ts';
import { LINE_END } from '../../core/text.ts';
import type { Ending, Run, Step, StudentProgram } from './student-program.ts';
import { linesOf, transcriptOf } from './transcript.ts';

const MOST_LINES_SHOWN = 40;
const LONGEST_LINE_SHOWN = 160;
const UNREADABLE = 'None of your program could run, because of a mistake in how it is written.';

/** Fails a part. Its message is the feedback. */
export class Mistake extends Error {}

export async function mistakeIn(check: Promise<unknown>): Promise<Mistake | undefined> {
  try {
    await check;
    return undefined;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

export async function passes(check: Promise<unknown>): Promise<boolean> {
  return !(await mistakeIn(check));
}

export interface Difference {
  /** One or two sentences that name the fault. */
  problem: string;
  expected?: string;
  got?: string;
  /** The step whose output shows the fault: the last unless given. */
  step?: number;
}

/** Shows the run as far as the fault, then the difference, then how the program ended there. */
export function mistake(program: StudentProgram, run: Run, difference: Difference): Mistake {
  if (isUnreadable(run))
    return new Mistake(printableLines(`${UNREADABLE}\n\n${explainEnding(program, run.ending)}`));
  const last = run.steps.length - 1;
  const { problem, expected, got, step = last } = difference;
  const steps = run.steps
    .slice(0, step + 1)
    .map((each, place) => (place === step ? { output: each.output } : each));
  const shown = linesOf(transcriptOf(steps.map(withShortOutput)));
  const paragraphs = [
    problem,
    shown.join('') &&
      `The run:\n${indented(shown.length > MOST_LINES_SHOWN ? ['…', ...shown.slice(-MOST_LINES_SHOWN)] : shown)}`,
    [labelled('Expected:', expected), labelled('Got:', got)].filter(Boolean).join('\n'),
    step >= last && explainEnding(program, run.ending),
  ];
  const feedback = printableLines(paragraphs.filter(Boolean).join('\n\n'));
  const key = feedback.includes('\uFFFD')
    ? '\n\n\uFFFD stands for a character that cannot be shown.'
    : '';
  return new Mistake(feedback + key);
}

/** What a part expected is then beside the point. */
function isUnreadable({ steps, ending }: Run): boolean {
  const hasRun = steps.some(({ output, answer }) => output !== '' || answer !== undefined);
  return !hasRun && /^(Syntax|Indentation|Tab)Error:/.test(ending.error ?? '');
}

/** A long output keeps both its ends: the first answers what was typed, and the last asks. */
function withShortOutput(step: Step): Step {
  const lines = step.output.split('\n');
  if (lines.length <= 30) return step;
  return { ...step, output: [...lines.slice(0, 8), '…', ...lines.slice(-12)].join('\n') };
}

function labelled(label: string, text: string | undefined): string {
  if (text === undefined) return '';
  if (text.includes('\n'))
    return `${label}\n${indented(text.split('\n').slice(0, MOST_LINES_SHOWN))}`;
  return `${label.padEnd(10)}${shortened(text)}`;
}

function indented(lines: string[]): string {
  return lines.map((line) => `    ${shortened(line)}`.trimEnd()).join('\n');
}

function shortened(line: string): string {
  return line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, LONGEST_LINE_SHOWN)}…` : line;
}

/** A line of the student's own file, under its number. */
export function quoteLine({ source }: StudentProgram, line: number): string {
  return indented([`line ${line}: ${source.split(LINE_END)[line - 1]?.trim() ?? ''}`]);
}

export const ENDINGS: Record<Ending['kind'], string> = {
  finished: '',
  crashed: 'Your program stopped with an error:',
  waiting: 'Your program waits for an answer that the handout never asks for.',
  endless:
    'Your program never ends, so it was stopped. Look for a loop whose condition stays true.',
  output: 'Your program prints without end, so it was stopped. Look for a loop that never ends.',
  memory:
    'Your program used too much memory, so it was stopped. Look for a list or string that keeps growing.',
  processes: 'Your program started too many other programs, so it was stopped.',
};

function explainEnding(program: StudentProgram, { kind, line, error }: Ending): string {
  const details = [line && quoteLine(program, line), error && indented(linesOf(error).slice(0, 8))];
  return [ENDINGS[kind], ...details].filter(Boolean).join('\n');
}
