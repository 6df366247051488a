import { programCommand } from '../../../terminal/command.ts';
import { jsonOption } from '../../../terminal/options.ts';
import { about } from '../about.ts';
import type { ClassicFlags } from './classic.ts';

export const perfect = programCommand(about, [
  'perfect',
  'perfect --limit 1e8',
  'perfect --method naive --json',
])
  .option('--limit <n>', 'the last number to try, up to 1e10 (default: 10,000)')
  .option('--method <name>', 'naive, half, sqrt or sieve (default: sieve)')
  .addOption(jsonOption())
  .action(async (flags: ClassicFlags) => (await import('./classic.ts')).classic(flags));
