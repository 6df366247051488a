import type { Place, Stack } from './jewels.ts';

/** Across, up, and the two diagonals. */
export const DIRECTIONS = [
  { across: 1, up: 0 },
  { across: 0, up: 1 },
  { across: 1, up: 1 },
  { across: 1, up: -1 },
];

/** Three like jewels in a straight line. A run of four holds two lines, and a run of five three. */
export type Line = readonly Place[];

export function findLines(stacks: readonly Stack[]): Line[] {
  const lines: Line[] = [];
  for (const { across, up } of DIRECTIONS) {
    for (let column = 0; column + 2 * across < stacks.length; column++) {
      const first = stacks[column]!;
      const second = stacks[column + across]!;
      const third = stacks[column + 2 * across]!;
      // Only the heights at which all three cells hold a jewel.
      const end = Math.min(first.length, second.length - up, third.length - 2 * up);
      for (let height = up < 0 ? 2 : 0; height < end; height++) {
        if (first[height] === second[height + up] && first[height] === third[height + 2 * up]) {
          lines.push(
            [0, 1, 2].map((n) => ({ column: column + n * across, height: height + n * up })),
          );
        }
      }
    }
  }
  return lines;
}

/** The heights of the matched jewels in each column. */
export type Marks = readonly ReadonlySet<number>[];

export function markLines(stacks: readonly Stack[], lines: readonly Line[]): Marks {
  const marks = stacks.map(() => new Set<number>());
  for (const line of lines) for (const { column, height } of line) marks[column]!.add(height);
  return marks;
}
