import type { Jewel } from '../../engine/jewels.ts';

export interface JewelStyle {
  /** What a screen reader calls it. */
  name: string;
  colour: string;
  /** An SVG path within a square from −50 to 50. */
  outline: string;
}

/** Each jewel has its own shape as well as its own colour. */
export const JEWEL_STYLES: Record<Jewel, JewelStyle> = {
  S: { name: 'red square', colour: '#f0433a', outline: 'M-37-29l8-8h58l8 8v58l-8 8h-58l-8-8z' },
  T: { name: 'orange hexagon', colour: '#ff9a2e', outline: 'M-23-39h46L45 0 23 39h-46L-45 0z' },
  V: {
    name: 'yellow star',
    colour: '#ffe94d',
    outline: 'M0-44l14 27 31 4-22 22 5 32L0 27l-28 14 5-32-22-22 31-4z',
  },
  W: { name: 'green triangle', colour: '#35cf78', outline: 'M0-42l45 79h-90z' },
  X: {
    name: 'blue circle',
    colour: '#3f8cff',
    outline: 'M-40 0a40 40 0 1 0 80 0 40 40 0 1 0-80 0z',
  },
  Y: { name: 'purple diamond', colour: '#c468f5', outline: 'M0-46L40 0 0 46-40 0z' },
  Z: {
    name: 'white cross',
    colour: '#eef6fa',
    outline: 'M-15-42h30v27h27v30H15v27h-30V15h-27v-30h27z',
  },
  M: {
    name: 'magic',
    colour: '#5df2f2',
    outline:
      'M0-47l9 25 24-11-11 24 25 9-25 9 11 24-24-11-9 25-9-25-24 11 11-24-25-9 25-9-11-24 24 11z',
  },
};

export function describeJewels(jewels: readonly Jewel[]): string {
  return jewels.map((jewel) => JEWEL_STYLES[jewel].name).join(', ');
}

/** A jewel's flat top is its own outline, made smaller and lighter. */
export const FACET = { scale: 0.55, colour: 'rgb(255 255 255 / 35%)' };
