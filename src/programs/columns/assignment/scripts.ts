/** Short ways to write a script, and the run that the engine gives for one. */
import type { Step } from '../../../course/judge/student-program.ts';
import { formatField } from '../engine/format-field.ts';
import { ScriptReader } from '../engine/script/script.ts';

export const TICK = '';

export function ticks(count: number): string[] {
  return Array.from({ length: count }, () => TICK);
}

export function empty(rows: number, columns: number): string[] {
  return [String(rows), String(columns), 'EMPTY'];
}

/** A picture such as `'.../.../X../XY.'` has the rows from the top, with a dot for an empty cell. */
export function contents(picture: string): string[] {
  const rows = picture.replaceAll('.', ' ').split('/');
  return [String(rows.length), String(rows[0]!.length), 'CONTENTS', ...rows];
}

/** Each line of the script until the game ends, with the drawing before it. */
export function rightSteps(script: string[]): Step[] {
  const reader = new ScriptReader();
  const steps: Step[] = [{ output: '' }];
  for (const line of script) {
    if (reader.finished) break;
    steps.at(-1)!.answer = line;
    const field = reader.read(line);
    steps.push({
      output: field ? `${formatField(field)}\n${field.over ? 'GAME OVER\n' : ''}` : '',
    });
  }
  return steps;
}
