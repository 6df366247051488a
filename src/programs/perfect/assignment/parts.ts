import { formatCount, plural } from '../../../core/format.ts';
import type { Part } from '../../../course/assignment.ts';
import { Mistake, mistake, passes, type Difference } from '../../../course/judge/mistake.ts';
import { replyToLeave } from '../../../course/judge/questions.ts';
import { numbersIn } from '../../../course/judge/reading.ts';
import { remembered } from '../../../course/judge/remembered.ts';
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import { findPerfect } from '../engine/index.ts';
import { CLASSIC_LIMIT } from '../engine/search/range-job.ts';
import { ShownSearch } from './shown-search.ts';

/** For the classic limit. They are just under what the two plainest searches take, and then some. */
const CLASSIC_MARKS = [48_500_000, 24_900_000, 16_000_000];

/** The plainest search takes a quarter of this on a slow computer. */
const SECONDS = 60;

export function marksFor(limit: number): { id: string; mark: number }[] {
  return CLASSIC_MARKS.map((mark) => ({
    id: `under-${mark}`,
    mark: Math.round(mark * (limit / CLASSIC_LIMIT) ** 2),
  }));
}

export function parts(limit: number): Part[] {
  return [
    {
      id: 'finds',
      title: 'Discovers the perfect numbers, and prints just those',
      points: 10,
      check: (program) => checkFinds(program, limit),
    },
    { id: 'time', title: 'Prints its running time', check: (program) => checkTime(program, limit) },
    {
      id: 'count',
      title: 'Prints a true count of its inner iterations',
      points: 10,
      check: (program) => checkCount(program, limit),
    },
    ...marksFor(limit).map(({ id, mark }): Part => ({
      id,
      title: `Needs fewer than ${formatCount(mark)} iterations`,
      check: (program) => checkUnder(program, limit, mark),
    })),
    { id: 'plan', title: 'A comment at the top sets out the plan' },
    { id: 'conventions', title: 'Clear names, useful comments and a tidy layout' },
  ];
}

const search = remembered(async (program: StudentProgram, limit: number) => {
  const seconds = Math.max(2, SECONDS * Math.min(5, (limit / CLASSIC_LIMIT) ** 2));
  const run = await program.talk(replyToLeave, { seconds, countsRemainders: true });
  const { perfect } = findPerfect({ limit });
  const output = run.steps.map((step) => step.output).join('\n');
  return {
    run,
    perfect,
    shown: new ShownSearch(output, limit, perfect),
    fail: (difference: Difference) => mistake(program, run, difference),
  };
});

const codeWithoutComments = remembered(async (program: StudentProgram) =>
  program.isPython
    ? ((await program.inspect()).syntax?.code ?? '')
    : program.source.replace(/\/\*[^]*?(\*\/|$)|(\/\/|#|-- ).*/g, ''),
);

async function checkFinds(program: StudentProgram, limit: number): Promise<void> {
  const { perfect, shown, fail } = await search(program, limit);
  const called = shown.calledPerfect;
  const extra = called.find((number) => !perfect.includes(number));
  if (extra !== undefined || called.length < perfect.length) {
    throw fail({
      problem:
        extra === undefined
          ? `Not every perfect number up to ${formatCount(limit)} is printed.`
          : `${extra} is not one of the perfect numbers from 1 to ${formatCount(limit)}.`,
      expected: perfect.join(', '),
      got: called.slice(0, 20).join(', ') || 'none',
    });
  }
  const written = (await codeWithoutComments(program))
    .match(/\b(496|8[,_]?128)\b/g)
    ?.find((numeral) => numbersIn(numeral)[0] !== limit);
  if (written)
    throw new Mistake(
      `The program should discover the perfect numbers, but ${written} is written in its code.`,
    );
}

async function checkTime(program: StudentProgram, limit: number): Promise<void> {
  const { shown, fail } = await search(program, limit);
  if (!shown.hasTime)
    throw fail({
      problem: 'The running time is not printed.',
      expected: 'a line such as "Running time: 1.234 seconds"',
    });
}

async function checkCount(program: StudentProgram, limit: number): Promise<void> {
  const {
    run: { remainders },
    shown: { count },
    fail,
  } = await search(program, limit);
  if (count === undefined)
    throw fail({
      problem: 'The count of iterations is not printed.',
      expected: 'a line such as "Inner loop iterations: 123,456"',
    });
  const advice = 'Add 1 in the inner loop, and never set the count back to 0.';
  if (remainders !== undefined && count < remainders / 2) {
    throw fail({
      problem: `The program took ${plural(remainders, 'remainder')} (%), so this count cannot be true. ${advice}`,
      got: formatCount(count),
    });
  }
  // Even a sieve needs more iterations than this, and it takes no remainders to compare with.
  if (Math.abs(count - limit) <= 2 || (!remainders && count < limit / 4)) {
    throw fail({
      problem: `This count is too low to be the inner loop's. ${advice}`,
      got: formatCount(count),
    });
  }
}

async function checkUnder(program: StudentProgram, limit: number, mark: number): Promise<void> {
  if (!(await passes(checkFinds(program, limit))) || !(await passes(checkCount(program, limit)))) {
    throw new Mistake('This part counts only once finds and count both pass.');
  }
  const {
    shown: { count = Infinity },
    fail,
  } = await search(program, limit);
  if (count < mark) return;
  throw fail({
    problem: 'The search is right, but it tries too many divisors. Which tries can never succeed?',
    expected: `fewer than ${formatCount(mark)}`,
    got: formatCount(count),
  });
}
