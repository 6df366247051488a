import { programCommand } from '../../../terminal/command.ts';
import { seedOption } from '../../../terminal/options.ts';
import { about } from '../about.ts';
import type { ClassicFlags } from './classic.ts';

export const stealOrDeal = programCommand(about, [
  'steal-or-deal',
  'steal-or-deal --opponent random --seed 7',
])
  .option('--opponent <id>', "the computer's strategy: always-steal, always-deal, random")
  .addOption(seedOption())
  .action(async (flags: ClassicFlags) => (await import('./classic.ts')).classic(flags));
