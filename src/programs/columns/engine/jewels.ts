export const JEWELS = ['S', 'T', 'V', 'W', 'X', 'Y', 'Z'] as const;
/** Only Arcade deals it, always three together. */
export const MAGIC = 'M';
export type Jewel = (typeof JEWELS)[number] | typeof MAGIC;

/** The frozen jewels of one column, from the floor up. A stack has no gaps: that is gravity. */
export type Stack = readonly Jewel[];

/** Columns count from 0 at the left, and heights from 0 at the floor. */
export interface Place {
  readonly column: number;
  readonly height: number;
}
