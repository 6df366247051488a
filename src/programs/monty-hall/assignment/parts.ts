import { formatCount, formatPercent, plural } from '../../../core/format.ts';
import type { Part } from '../../../course/assignment.ts';
import { mistake, type Difference, type Mistake } from '../../../course/judge/mistake.ts';
import {
  isPause,
  isPersonal,
  isYesOrNo,
  promptOf,
  replyToLeave,
} from '../../../course/judge/questions.ts';
import { remembered } from '../../../course/judge/remembered.ts';
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import { odds, valueOf } from '../engine/odds.ts';
import type { Choice } from '../engine/rules.ts';
import { closingLines, showsPercentage, winsIn } from './shown-result.ts';

export type Experiment = Record<'games' | 'doors', number>;

/** A right program strays this many standard deviations about once in 5,000,000 runs. */
const DEVIATIONS = 5.2;
/** How seldom a right program may give the same wins in every run. */
const RARE = 1e-6;
/** For a program that wins every game or none, as if it played just one. */
const MOST_RUNS = 35;

export function parts(experiment: Experiment): Part[] {
  return [
    {
      id: 'prompt',
      title: 'Asks once, and takes stay and switch',
      check: (program) => checkPrompt(program, experiment),
    },
    {
      id: 'report',
      title: 'Prints the wins, and their percentage',
      points: 10,
      check: (program) => checkReport(program, experiment),
    },
    {
      id: 'rate',
      title: 'Wins as often as it should, for both answers',
      points: 10,
      check: (program) => checkRate(program, experiment),
    },
    {
      id: 'random',
      title: 'Gives different wins from run to run',
      check: (program) => checkRandom(program, experiment),
    },
    { id: 'plan', title: 'A comment at the top sets out the plan' },
    { id: 'logic', title: 'Plays each step of the game, with no short cut', points: 10 },
    { id: 'conventions', title: 'Clear names, useful comments and a tidy layout' },
  ];
}

/** Parts share the run for a choice. Another `attempt` gives another run, with fresh luck. */
interface Trial {
  choice: Choice;
  attempt?: number;
}

const simulation = remembered(
  async (program: StudentProgram, { games, doors }: Experiment, { choice }: Trial) => {
    const run = await program.talk<'choice' | 'aside'>(
      (output, earlier) => {
        const prompt = promptOf(output);
        const isAside = (isPause(prompt) || isYesOrNo(prompt)) && !/stay|switch/.test(prompt);
        if (isAside || earlier.some(({ question }) => question === 'choice'))
          return replyToLeave(output, earlier);
        return isPersonal(prompt) || prompt.includes('how many')
          ? undefined
          : { question: 'choice', answer: choice };
      },
      { seconds: 2 + (games * (20 + doors)) / 500_000, megabytes: 1 + games / 5000 },
    );
    const asked = run.steps.findIndex(({ question }) => question === 'choice');
    const lines = closingLines(
      run.steps
        .slice(asked + 1)
        .map(({ output }) => output)
        .join('\n'),
    );
    const fail = (difference: Difference): Mistake => mistake(program, run, difference);
    return { run, choice, isAsked: asked >= 0, lines, wins: winsIn(lines, choice, games), fail };
  },
);

type Simulation = Awaited<ReturnType<typeof simulation>>;

async function bothChoices(program: StudentProgram, experiment: Experiment): Promise<Simulation[]> {
  return [
    await simulation(program, experiment, { choice: 'stay' }),
    await simulation(program, experiment, { choice: 'switch' }),
  ];
}

/** A choice that prints no wins fails `rate`. The other parts go by the choice that does. */
async function thoseWithWins(
  program: StudentProgram,
  experiment: Experiment,
): Promise<(Simulation & { wins: number })[]> {
  const both = await bothChoices(program, experiment);
  const withWins = both.flatMap(({ wins, ...rest }) =>
    wins === undefined ? [] : { wins, ...rest },
  );
  if (withWins.length > 0) return withWins;
  throw both[0]!.fail({ problem: 'The number of wins is not printed.' });
}

function chanceOf(choice: Choice, doors: number): number {
  return valueOf(odds({ doors })[choice].overall);
}

async function checkPrompt(program: StudentProgram, experiment: Experiment): Promise<void> {
  for (const {
    run: { ending },
    choice,
    isAsked,
    fail,
  } of await bothChoices(program, experiment)) {
    if (!isAsked) throw fail({ problem: 'The program should ask whether to stay or switch.' });
    if (ending.kind === 'waiting' || ending.error?.includes(`'${choice}'`))
      throw fail({
        problem: `The program should take the answer ${choice}, and ask nothing more.`,
      });
  }
}

async function checkReport(program: StudentProgram, experiment: Experiment): Promise<void> {
  const { games } = experiment;
  for (const { lines, wins, fail } of await thoseWithWins(program, experiment)) {
    if (showsPercentage(lines, wins, games)) continue;
    throw fail({
      problem: `The percentage is missing or wrong. It should be 100 × ${formatCount(wins)} wins ÷ ${plural(games, 'game')}.`,
      expected: formatPercent(wins / games, 2),
    });
  }
}

async function checkRate(program: StudentProgram, experiment: Experiment): Promise<void> {
  const { games, doors } = experiment;
  for (const { choice, wins, fail } of await bothChoices(program, experiment)) {
    if (wins === undefined)
      throw fail({ problem: `After ${choice}, the number of wins is not printed.` });
    const chance = chanceOf(choice, doors);
    // The 3 covers a few wins, which do not follow the bell curve.
    const leeway = DEVIATIONS * Math.sqrt(games * chance * (1 - chance)) + 3;
    if (Math.abs(wins - games * chance) <= leeway) continue;
    const hint =
      wins % games === 0
        ? ' Every game went the same way. Are the doors drawn afresh in each one?'
        : '';
    throw fail({
      problem: `With ${choice}, these are too ${wins < games * chance ? 'few' : 'many'} wins for ${plural(games, 'game')}, even allowing for luck.${hint}`,
      expected: `about ${formatCount(Math.round(games * chance))}`,
      got: formatCount(wins),
    });
  }
}

async function checkRandom(program: StudentProgram, experiment: Experiment): Promise<void> {
  const { games, doors } = experiment;
  const { choice, wins, fail } = (await thoseWithWins(program, experiment))[0]!;
  const chance = chanceOf(choice, doors);
  const likeliestCount = 0.5 / Math.sqrt(games * chance * (1 - chance));
  const runs =
    wins % games === 0 ? MOST_RUNS : 1 + Math.ceil(Math.log(RARE) / Math.log(likeliestCount));
  for (let attempt = 1; attempt < runs; attempt++) {
    if ((await simulation(program, experiment, { choice, attempt })).wins !== wins) return;
  }
  throw fail({
    problem: `All ${runs} runs gave ${plural(wins, 'win')}. Draw the doors at random, and do not set a seed.`,
  });
}
