import { command, programCommand } from '../../../terminal/command.ts';
import { csvOption, jsonOption, type FormatFlags } from '../../../terminal/options.ts';
import { about } from '../about.ts';

const GRID_HELP = 'a file with one row a line, - for standard input, puzzle1 or puzzle2';

const count = command('count', 'Count words in the four classic directions', [
  'word-search count puzzle1 brian nick',
  'word-search count grid.txt cat --csv',
])
  .argument('<grid>', GRID_HELP)
  .argument('<words...>', 'the words to count')
  .addOption(jsonOption())
  .addOption(csvOption())
  .action(async (grid: string, words: string[], flags: FormatFlags) =>
    (await import('./classic.ts')).countVerb(grid, words, flags),
  );

const rotate = command('rotate', 'Turn a grid 90° to the left', [
  'word-search rotate puzzle1',
  "printf 'abc\\ndef\\n' | word-search rotate -",
])
  .argument('<grid>', GRID_HELP)
  .addOption(jsonOption())
  .action(async (grid: string, flags: FormatFlags) =>
    (await import('./classic.ts')).rotateVerb(grid, flags),
  );

export const wordSearch = programCommand(about, ['word-search', 'word-search count puzzle1 brian'])
  .addOption(jsonOption())
  .action(async (flags: FormatFlags) => (await import('./report.ts')).report(flags))
  .addCommand(count)
  .addCommand(rotate);
