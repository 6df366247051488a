import type { JSX } from 'preact';
import type { Jewel } from '../../engine/jewels.ts';
import { FACET, JEWEL_STYLES } from './jewel-styles.ts';

interface Props {
  jewel: Jewel;
  x: number;
  y: number;
  size: number;
}

/** A jewel within an SVG drawing, centred on (x, y). */
export function JewelShape({ jewel, x, y, size }: Props): JSX.Element {
  const { colour, outline } = JEWEL_STYLES[jewel];
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
      <path d={outline} fill={colour} />
      <path d={outline} fill={FACET.colour} transform={`scale(${FACET.scale})`} />
    </g>
  );
}
