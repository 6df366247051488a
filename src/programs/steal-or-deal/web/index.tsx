import type { JSX } from 'preact';
import { onDemand } from '../../../browser/on-demand.tsx';
import type { Program } from '../../../browser/program.ts';
import { about } from '../about.ts';

function Ball({ x, label, fill }: { x: number; label: string; fill: string }): JSX.Element {
  return (
    <g transform={`translate(${x} 65)`}>
      <circle r="42" fill="var(--brass)" />
      <circle r="35" fill={fill} />
      <text y="7" fill="var(--on-felt)">
        {label}
      </text>
    </g>
  );
}

const drawing = (
  <>
    <Ball x={82} label="Steal" fill="var(--ruby)" />
    {[88, 78, 68, 58, 48].map((y, coin) => (
      <rect
        key={y}
        x={140 + (coin % 2) * 4}
        y={y}
        width="36"
        height="8"
        rx="4"
        fill="var(--brass)"
      />
    ))}
    <Ball x={238} label="Deal" fill="var(--felt-dark)" />
  </>
);

export const stealOrDeal: Program = {
  ...about,
  drawing,
  Page: onDemand(() => import('./page.tsx')),
};
