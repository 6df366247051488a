import { programCommand } from '../../../terminal/command.ts';
import { about } from '../about.ts';

export const cipher = programCommand(about, [
  'cipher',
  "printf '1\\nsecret squirrel\\n6\\n4\\n' | cipher",
]).action(async () => (await import('./menu.ts')).menu());
