import { command, programCommand } from '../../../terminal/command.ts';
import { jsonOption, type FormatFlags } from '../../../terminal/options.ts';
import { opensPage } from '../../../terminal/page-command.ts';
import { about } from '../about.ts';

const script = command('script', 'Drive the game by lines of text on standard input', [
  'columns script < moves.txt',
  "printf '4\\n3\\nEMPTY\\nF 2 X Y Z\\n\\nR\\nQ\\n' | columns script",
])
  .addOption(jsonOption())
  .action(async (flags: FormatFlags) => (await import('./script.ts')).scriptVerb(flags));

export const columns = opensPage(
  programCommand(about, ['columns', 'columns --port 8000 --no-open', 'columns script < moves.txt']),
  '#/columns',
).addCommand(script);
