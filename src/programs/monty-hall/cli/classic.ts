import { InputError } from '../../../core/errors.ts';
import { report } from '../../../terminal/command/report.ts';
import { CHOICES, type Choice } from '../engine/rules.ts';
import { play } from '../engine/simulation/play.ts';
import { QUESTION, formatWins } from '../wording/classic.ts';

export interface ClassicFlags {
  choice?: Choice;
  seed: number;
  json?: boolean;
}

const REASONS = {
  stay: [
    'The exact odds of winning by staying are 1/3 (33.33%).',
    'Your first pick is right one time in three, and a goat cannot change that.',
  ],
  switch: [
    'The exact odds of winning by switching are 2/3 (66.67%).',
    'Your first pick is wrong two times in three, and then switching always wins.',
  ],
};

export async function classic({ choice: given, seed, json }: ClassicFlags): Promise<void> {
  if (json && given === undefined) {
    throw new InputError('--json asks no question, so add --choice stay or --choice switch.');
  }
  const choice = given ?? (await askChoice());
  if (choice === undefined) return;
  const result = play({ choice, seed });
  await report({ json }, result, {
    lines: () => [formatWins(result), ...REASONS[result.choice], `Seed: ${seed}`],
  });
}

async function askChoice(): Promise<Choice | undefined> {
  const { withPrompter } = await import('../../../terminal/io/prompter.ts');
  return withPrompter((ask) =>
    ask.untilValid(QUESTION, "Please enter either 'stay' or 'switch'.", (answer) =>
      CHOICES.find((choice) => choice === answer),
    ),
  );
}
