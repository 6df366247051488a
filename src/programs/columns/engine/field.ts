/** The rules of Columns. A field never changes: each action gives a new one. */
import type { Jewel, Place, Stack } from './jewels.ts';
import { findLines, markLines, type Marks } from './matches.ts';

/** Three jewels, from the top down. */
export type FallerJewels = readonly [Jewel, Jewel, Jewel];

/** How far a new faller reaches above the field. */
export const HEADROOM = 2;

/** Its place is that of its bottom jewel. */
export interface Faller extends Place {
  readonly jewels: FallerJewels;
}

export interface Field {
  readonly rows: number;
  /** A stack may stand taller than `rows` while a match can still make room. */
  readonly stacks: readonly Stack[];
  /** Null when nothing is matched. */
  readonly marks: Marks | null;
  readonly faller: Faller | null;
  readonly over: boolean;
}

export type Action =
  | { readonly kind: 'tick' | 'rotate' | 'left' | 'right' }
  | { readonly kind: 'enter'; readonly column: number; readonly jewels: FallerJewels };

/** A field of frozen jewels, with their matches marked. */
export function settle(rows: number, stacks: readonly Stack[]): Field {
  const lines = findLines(stacks);
  const marks = lines.length > 0 ? markLines(stacks, lines) : null;
  const over = !marks && stacks.some((stack) => stack.length > rows);
  return { rows, stacks, marks, faller: null, over };
}

export function emptyField(rows: number, columns: number): Field {
  return settle(rows, Array<Stack>(columns).fill([]));
}

export function withFaller({ rows, stacks, marks, over }: Field, faller: Faller): Field {
  return { rows, stacks, marks, faller, over };
}

export function act(field: Field, action: Action): Field {
  if (field.over) return field;
  switch (action.kind) {
    case 'tick':
      return tick(field);
    case 'rotate':
      return rotate(field);
    case 'left':
      return slide(field, -1);
    case 'right':
      return slide(field, 1);
    case 'enter':
      return enter(field, action.column, action.jewels);
  }
}

export function isLanded({ faller, stacks }: Field): boolean {
  return faller !== null && faller.height === stacks[faller.column]!.length;
}

export function jewelAt(
  faller: Faller | null | undefined,
  column: number,
  height: number,
): Jewel | undefined {
  return faller?.column === column ? faller.jewels[faller.height + 2 - height] : undefined;
}

export function awaitsFaller({ faller, marks }: Field): boolean {
  return !faller && !marks;
}

export function hasRoom({ rows, stacks }: Field, column: number): boolean {
  return stacks[column]!.length < rows;
}

function tick(field: Field): Field {
  const { rows, stacks, marks, faller } = field;
  if (marks) return settle(rows, removeMarked(stacks, marks));
  if (!faller) return field;
  if (isLanded(field)) return settle(rows, freeze(stacks, faller));
  const { column, height, jewels } = faller;
  return withFaller(field, { column, height: height - 1, jewels });
}

function removeMarked(stacks: readonly Stack[], marks: Marks): Stack[] {
  return stacks.map((stack, column) => stack.filter((_, height) => !marks[column]!.has(height)));
}

function freeze(stacks: readonly Stack[], { column, jewels }: Faller): Stack[] {
  return stacks.with(column, [...stacks[column]!, ...jewels.toReversed()]);
}

function rotate(field: Field): Field {
  if (!field.faller) return field;
  const [top, middle, bottom] = field.faller.jewels;
  return withFaller(field, { ...field.faller, jewels: [bottom, top, middle] });
}

function slide(field: Field, across: number): Field {
  const { faller, stacks } = field;
  if (!faller) return field;
  const column = faller.column + across;
  const stack = stacks[column];
  const blocked = !stack || stack.length > faller.height;
  return blocked ? field : withFaller(field, { ...faller, column });
}

function enter(field: Field, column: number, jewels: FallerJewels): Field {
  if (!awaitsFaller(field)) return field;
  if (!hasRoom(field, column)) return { ...field, over: true };
  return withFaller(field, { column, height: field.rows - 1, jewels });
}
