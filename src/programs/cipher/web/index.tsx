import type { JSX } from 'preact';
import { onDemand } from '../../../browser/on-demand.tsx';
import type { Program } from '../../../browser/program.ts';
import { about } from '../about.ts';

function Ring(props: { letters: string; radius: number; fill: string }): JSX.Element {
  return (
    <g transform="translate(160 165)">
      <circle r={props.radius} fill={props.fill} stroke="var(--felt-dark)" stroke-width="2" />
      {Array.from(props.letters, (letter, place) => (
        <text
          key={letter}
          y={26 - props.radius}
          transform={`rotate(${(place - 4) * 17})`}
          fill="var(--felt-dark)"
        >
          {letter}
        </text>
      ))}
    </g>
  );
}

const drawing = (
  <>
    <Ring letters="ABCDEFGHI" radius={148} fill="var(--on-felt)" />
    <Ring letters="DEFGHIJKL" radius={110} fill="var(--brass)" />
    <circle cx="160" cy="165" r="72" fill="var(--felt-dark)" />
    <rect
      x="146"
      y="21"
      width="28"
      height="68"
      rx="9"
      fill="none"
      stroke="var(--ruby)"
      stroke-width="3"
    />
  </>
);

export const cipher: Program = { ...about, drawing, Page: onDemand(() => import('./page.tsx')) };
