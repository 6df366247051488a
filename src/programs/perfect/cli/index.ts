import type { Command } from 'commander';
import { programCommand, verbCommand } from '../../../terminal/command/command.ts';
import { csvOption, jsonOption, threadsOption } from '../../../terminal/command/options.ts';
import { about } from '../about.ts';
import type { ClassicFlags } from './classic.ts';
import type { NumberFlags } from './numbers.ts';
import type { RangeFlags } from './ranges.ts';

const LIMIT = ['--limit <n>', 'the last number to try, up to 1e10 (default: 10,000)'] as const;

function rangeVerb(name: string, summary: string, examples: string[]): Command {
  return verbCommand(about, name, summary, examples)
    .option(...LIMIT)
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addOption(csvOption());
}

const compare = rangeVerb('compare', 'Race the five methods', ['', '--limit 1000 --csv']).action(
  async (flags: RangeFlags) => (await import('./ranges.ts')).compareVerb(flags),
);

const census = rangeVerb('census', 'Count the abundant, deficient and perfect numbers', [
  '--limit 1e7',
]).action(async (flags: RangeFlags) => (await import('./ranges.ts')).censusVerb(flags));

const amicable = rangeVerb('amicable', 'Find pairs that are the divisor sums of each other', [
  '--limit 1e6',
]).action(async (flags: RangeFlags) => (await import('./ranges.ts')).amicableVerb(flags));

const classify = verbCommand(about, 'classify', 'Factor a number, and follow its divisor sums', [
  '276',
  '2305843008139952128',
])
  .argument('<n>', 'up to 1e24, or any perfect number that "first" finds')
  .addOption(jsonOption())
  .action(async (number: string, flags: NumberFlags) =>
    (await import('./numbers.ts')).classifyVerb(number, flags),
  );

const first = verbCommand(about, 'first', 'Find even perfect numbers by the Lucas–Lehmer test', [
  '12',
  '17 --json',
])
  .argument('<k>', 'how many, up to 24')
  .addOption(threadsOption())
  .addOption(jsonOption())
  .addOption(csvOption())
  .action(async (count: string, flags: NumberFlags) =>
    (await import('./numbers.ts')).firstVerb(count, flags),
  );

export const program = programCommand(about, [
  'perfect',
  'perfect --limit 1e8',
  'perfect --method naive --json',
])
  .option(...LIMIT)
  .option('--method <name>', 'naive, half, sqrt, sieve or odd (default: sieve)')
  .addOption(threadsOption())
  .addOption(jsonOption())
  .action(async (flags: ClassicFlags) => (await import('./classic.ts')).classic(flags))
  .addCommand(compare)
  .addCommand(census)
  .addCommand(amicable)
  .addCommand(classify)
  .addCommand(first);
