/** How long things take in every mode but Classic, in milliseconds. */

/** For one row, at each level. */
const FALL = [800, 690, 590, 500, 420, 350, 290, 240, 200, 165, 135, 115, 100, 90, 80];

export const PAUSES = {
  /** A landed faller can still be moved for this long. */
  landed: 450,
  marked: 420,
  betweenFallers: 160,
};

export const CLASSIC_TICK = 1000;
export const JEWELS_PER_LEVEL = 35;

export function fallTime(level: number): number {
  return FALL[level] ?? FALL.at(-1)!;
}
