import type { JSX } from 'preact';
import { onDemand } from '../../../browser/on-demand.tsx';
import type { Program } from '../../../browser/program.ts';
import { about } from '../about.ts';

const UNIT = 40;

function Bar(props: { from: number; length: number; y: number; fill: string }): JSX.Element {
  const { from, length, y, fill } = props;
  return (
    <g transform={`translate(${42 + from * UNIT} ${y})`}>
      <rect width={length * UNIT - 4} height="38" rx="7" fill={fill} />
      <text x={(length * UNIT) / 2 - 2} y="26" fill="var(--felt-dark)">
        {length}
      </text>
    </g>
  );
}

const drawing = (
  <>
    <Bar from={0} length={1} y={24} fill="var(--on-felt)" />
    <Bar from={1} length={2} y={24} fill="var(--on-felt)" />
    <Bar from={3} length={3} y={24} fill="var(--on-felt)" />
    <Bar from={0} length={6} y={68} fill="var(--brass)" />
  </>
);

export const perfect: Program = { ...about, drawing, Page: onDemand(() => import('./page.tsx')) };
