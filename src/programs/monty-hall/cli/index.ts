import { programCommand } from '../../../terminal/command.ts';
import { jsonOption, seedOption } from '../../../terminal/options.ts';
import { about } from '../about.ts';
import type { ClassicFlags } from './classic.ts';

export const montyHall = programCommand(about, [
  'monty-hall',
  'monty-hall --choice switch --seed 7 --json',
])
  .option('--choice <stay|switch>', 'skip the question')
  .addOption(seedOption())
  .addOption(jsonOption())
  .action(async (flags: ClassicFlags) => (await import('./classic.ts')).classic(flags));
