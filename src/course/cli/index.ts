import { Argument, type Command } from 'commander';
import { formatList } from '../../core/format.ts';
import { parseChoice } from '../../core/parse.ts';
import { command } from '../../terminal/command/command.ts';
import { csvOption, jsonOption } from '../../terminal/command/options.ts';
import type { CheckFlags } from './check.ts';
import type { HandoutFlags } from './handout.ts';
import type { AssignmentLoader } from './load.ts';
import type { MarkFlags } from './mark.ts';

const PYTHON = ['--python <path>', 'the Python to use (default: python3, python or py)'] as const;
const MAIN = [
  '--main <pattern>',
  "the file to run, as in 'project*.py' (default: found by its imports)",
] as const;
const RUN = [
  '--run <command>',
  "for another language, with {} for the file, as in 'ruby {}'",
] as const;

/** `handout`, `check` and `mark`, for the assignments with these names. */
export function courseCommands(loaders: Record<string, AssignmentLoader>): Command[] {
  const names = Object.keys(loaders);

  function verb(name: string, summary: string, examples: string[]): Command {
    const assignment = new Argument('<name>', formatList(names, 'or')).argParser(
      (typed) => loaders[parseChoice(typed, 'The assignment', names)],
    );
    return command(
      name,
      summary,
      examples.map((example) => `${name} ${example}`),
    )
      .addArgument(assignment)
      .option('--settings <file>', "the assignment's settings and points");
  }

  const handout = verb('handout', 'Write an assignment for a class', [
    'cipher --out week3',
    'steal-or-deal --out week5 --settings mine.json --solution',
  ])
    .requiredOption('--out <dir>', 'the folder for handout.html, starter.py and settings.json')
    .option('--solution', 'write solution.py too')
    .action(async (loader: AssignmentLoader, flags: HandoutFlags) =>
      (await import('./handout.ts')).handoutVerb(loader, flags),
    );

  const check = verb('check', 'Check your own program, part by part', [
    'cipher mine.py',
    'cipher mine.py --part encrypt',
    "cipher mine.rb --run 'ruby {}'",
  ])
    .argument('<path>', 'a .py or .js file, or a folder or zip of files')
    .option('--part <id>', 'show only this part')
    .option(...MAIN)
    .option(...PYTHON)
    .option(...RUN)
    .addOption(jsonOption())
    .action(async (loader: AssignmentLoader, file: string, flags: CheckFlags) =>
      (await import('./check.ts')).checkVerb(loader, file, flags),
    );

  const mark = verb('mark', "Mark a class's programs", [
    'cipher submissions.zip',
    'cipher class/ --reports feedback --csv',
  ])
    .argument('<folder|zip>', 'files, a folder for each student, or the export of a course system')
    .option(
      '--layout <name>',
      'canvas, moodle, blackboard, brightspace, teams:NAME, classroom or files (default: found from the names)',
    )
    .option(...MAIN)
    .option(...PYTHON)
    .option(...RUN)
    .option('--reports <dir>', "write each student's feedback as a page")
    .option('--trust', 'run the programs unconfined, with access to your files')
    .addOption(jsonOption())
    .addOption(csvOption())
    .action(async (loader: AssignmentLoader, path: string, flags: MarkFlags) =>
      (await import('./mark.ts')).markVerb(loader, path, flags),
    );

  return [handout, check, mark];
}
