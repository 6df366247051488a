import type { Values } from '../assignment.ts';

/** Puts the teacher's settings into a Python file: `jackpot` goes in the line `JACKPOT = 100`. */
export function withConstants(python: string, values: Values): string {
  return python.replace(/^([A-Z]+) = \d+/gm, (line, name: string) => {
    const value = values[name.toLowerCase()];
    return value === undefined ? line : `${name} = ${value}`;
  });
}
