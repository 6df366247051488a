import type { Place, Stack } from './jewels.ts';

/** Across, up, and the two diagonals. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** Three like jewels in a straight line. A run of four holds two lines, and a run of five three. */
export type Line = readonly Place[];

export function findLines(stacks: readonly Stack[]): Line[] {
  const lines: Line[] = [];
  stacks.forEach((stack, column) => {
    stack.forEach((jewel, height) => {
      for (const [across, up] of DIRECTIONS) {
        if (
          stacks[column + across]?.[height + up] === jewel &&
          stacks[column + 2 * across]?.[height + 2 * up] === jewel
        ) {
          lines.push(
            [0, 1, 2].map((n) => ({ column: column + n * across, height: height + n * up })),
          );
        }
      }
    });
  });
  return lines;
}

/** The heights of the matched jewels in each column. */
export type Marks = readonly ReadonlySet<number>[];

export function markLines(stacks: readonly Stack[], lines: readonly Line[]): Marks {
  const marks = stacks.map(() => new Set<number>());
  for (const { column, height } of lines.flat()) marks[column]!.add(height);
  return marks;
}
