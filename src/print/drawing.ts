/** A page as plain data. Lengths are in points, from the top left. */

export const INK = '#1c1c1c';
export const GREY = '#6b6b6b';

export interface Drawing {
  width: number;
  height: number;
  marks: Mark[];
}

export type Mark = PathMark | TextMark | Group;

export interface PathMark {
  /** In SVG's notation. */
  path: string;
  fill?: string;
  fillOpacity?: number;
  stroke?: string;
  lineWidth?: number;
}

export type Align = 'left' | 'center' | 'right';

/** One line of text, with its baseline at `y`. */
export interface TextMark {
  text: string;
  x: number;
  y: number;
  size: number;
  align: Align;
  colour?: string;
  /** The direction of the paragraph that it is a line of. */
  rightToLeft?: boolean;
  /** What it is to a screen reader. */
  role?: 'heading' | 'cell';
}

/** Marks that are moved, and then turned clockwise, together. */
export interface Group {
  marks: Mark[];
  x?: number;
  y?: number;
  degrees?: number;
  role?: 'table' | 'row' | 'list' | 'listitem';
  label?: string;
}

/** Every text among these marks. */
export function textsIn(marks: readonly Mark[]): string[] {
  return marks.flatMap((mark) =>
    'marks' in mark ? textsIn(mark.marks) : 'text' in mark ? mark.text : [],
  );
}

/** A hundredth of a point is finer than any printer. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}
