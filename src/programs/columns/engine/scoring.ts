import type { Field } from './field.ts';
import { MAGIC } from './jewels.ts';
import { findLines } from './matches.ts';

const POINTS = { line: 30, magicOnFloor: 1000, secondLeft: 50 };

export function countMarked({ marks }: Field): number {
  return marks?.reduce((count, column) => count + column.size, 0) ?? 0;
}

/** What the marked jewels earn as they vanish. `chain` is 1 for a faller's first clear. */
export function pointsFor(field: Field, chain: number, level: number): number {
  const magic = field.stacks.find((stack) => stack.at(-1) === MAGIC);
  if (magic?.[0] === MAGIC) return POINTS.magicOnFloor * (level + 1);
  // What magic clears lies in no line, so every three jewels count as one.
  const lines = magic ? Math.ceil(countMarked(field) / 3) : findLines(field.stacks).length;
  return POINTS.line * lines * chain * (level + 1);
}

/** For clearing the flashing jewel. */
export function timeBonus(millisecondsLeft: number): number {
  return POINTS.secondLeft * Math.floor(millisecondsLeft / 1000);
}
