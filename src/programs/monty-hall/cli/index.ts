import type { Command } from 'commander';
import { programCommand, verbCommand } from '../../../terminal/command/command.ts';
import {
  csvOption,
  jsonOption,
  seedOption,
  threadsOption,
} from '../../../terminal/command/options.ts';
import { about } from '../about.ts';
import type { ClassicFlags } from './classic.ts';
import type { OddsFlags, SimulateFlags } from './verbs.ts';

function verb(name: string, summary: string, examples: string[]): Command {
  return verbCommand(about, name, summary, examples)
    .option('--doors <n>', 'from 3 to 1,000 (default: 3)')
    .option('--opened <n>', 'how many the host opens (default: 1)')
    .option('--host <name>', 'standard, lazy, ignorant, angelic or devilish (default: standard)')
    .addOption(jsonOption())
    .addOption(csvOption());
}

const simulate = verb('simulate', 'Score staying and switching on the same games', [
  '--games 1e9',
  '--doors 100 --opened 98 --host ignorant',
])
  .option('--games <n>', 'up to 1e11 (default: 100,000)')
  .addOption(seedOption())
  .addOption(threadsOption())
  .action(async (flags: SimulateFlags) => (await import('./verbs.ts')).simulateVerb(flags));

const odds = verb('odds', 'Work out the exact chances', [
  '--host devilish',
  '--doors 10 --opened 3',
]).action(async (flags: OddsFlags) => (await import('./verbs.ts')).oddsVerb(flags));

export const program = programCommand(about, [
  'monty-hall',
  'monty-hall --choice switch --seed 7 --json',
  'monty-hall simulate --games 1e9',
])
  .option('--choice <stay|switch>', 'skip the question')
  .addOption(seedOption())
  .addOption(jsonOption())
  .action(async (flags: ClassicFlags) => (await import('./classic.ts')).classic(flags))
  .addCommand(simulate)
  .addCommand(odds);
