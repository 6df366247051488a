import { styleText } from 'node:util';

export const USES_COLOUR =
  process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export function highlight(text: string): string {
  return USES_COLOUR ? styleText(['bold', 'green'], text) : text;
}
