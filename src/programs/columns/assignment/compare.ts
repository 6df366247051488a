import { mistake, type Difference, type Mistake } from '../../../course/judge/mistake.ts';
import { filledLines } from '../../../course/judge/reading.ts';
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import { rightSteps } from './scripts.ts';

/** The floor and the ending are compared only in the parts that they belong to. */
export interface Extras {
  /** Reminds the student of the rule when a drawing is wrong. */
  rule: string;
  floor?: boolean;
  ending?: boolean;
}

/** Runs a script, and fails at the first drawing that differs from the engine's. */
export async function compareDrawings(
  program: StudentProgram,
  script: string[],
  { rule, floor, ending }: Extras,
): Promise<void> {
  // A program that ignores Q draws once more on the empty line after it.
  const run = await program.feed([...script, 'Q', '']);
  const { output } = run.steps[0]!;
  const [rows, columns] = script.slice(0, 2).map(Number) as [number, number];
  const shown = rowsIn(output, columns);
  const right = rightSteps([...script, 'Q']);
  const drawings = [...right.keys()].filter((step) => right[step]!.output !== '');

  /** Up to the fault, the program's run is the engine's. */
  function fail(step: number, got: string, difference: Difference, hasStopped = false): Mistake {
    const steps = [...right.slice(0, step), { output: got }];
    return mistake(
      program,
      { steps, ending: hasStopped ? run.ending : { kind: 'finished' } },
      difference,
    );
  }

  for (const [place, step] of drawings.entries()) {
    const expected = rowsIn(right[step]!.output, columns).join('\n');
    const got = shown.slice(place * rows, (place + 1) * rows);
    if (got.join('\n') === expected) continue;
    const typed = right[step - 1]!.answer!;
    const when =
      place === 0 ? 'at the start' : `after ${typed === '' ? 'this tick (an empty line)' : typed}`;
    const problem = `The field ${when} is ${got.length < rows ? 'not drawn in full' : 'not right'}. ${rule}`;
    throw fail(
      step,
      shown.length === 0 ? output : got.join('\n'),
      { problem, expected },
      got.length < rows,
    );
  }

  const last = drawings.at(-1)!;
  const lastRows = rowsIn(right[last]!.output, columns).join('\n');
  if (floor && !new RegExp(`(^|[^-])-{${3 * columns}}([^-]|$)`).test(output)) {
    throw fail(drawings[0]!, output, {
      problem: 'Under the field there should be a floor, with three dashes for each column.',
    });
  }
  if (!ending) return;
  const isOver = right[last]!.output.includes('GAME OVER');
  if (isOver !== /game\W*over/i.test(output.slice(output.indexOf(shown[0]!)))) {
    throw fail(
      last,
      lastRows,
      {
        problem: isOver
          ? 'The game is over, so GAME OVER should follow this field.'
          : 'The game is not over, but the program says GAME OVER.',
      },
      true,
    );
  }
  if (shown.length > drawings.length * rows || run.ending.kind === 'endless') {
    throw fail(
      right.length - 1,
      '',
      {
        problem: `The program should end ${isOver ? 'when the game is over' : 'on Q'}, and draw no more.`,
      },
      true,
    );
  }
}

/** Rows of the field, without any prompt that stands before them on their line. */
function rowsIn(output: string, columns: number): string[] {
  const width = 3 * columns + 2;
  return filledLines(output)
    .map((line) => line.trimEnd().slice(-width))
    .filter((row) => row.length === width && row.startsWith('|') && row.endsWith('|'));
}
