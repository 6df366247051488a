import { onDemand } from '../../../browser/on-demand.tsx';
import type { Program } from '../../../browser/program.ts';
import { about } from '../about.ts';

const FILLS = ['var(--on-felt)', 'var(--brass)', 'var(--on-felt)'];

const drawing = (
  <>
    {FILLS.map((fill, door) => (
      <g key={door} transform={`translate(${52 + door * 78} 18)`} fill="var(--felt-dark)">
        <path d="M0 94V30a30 30 0 0 1 60 0v64z" fill={fill} />
        <text x="30" y="42" font-size="26">
          {door + 1}
        </text>
        <circle cx="49" cy="62" r="3.5" />
      </g>
    ))}
    <rect x="36" y="112" width="248" height="5" rx="2.5" fill="var(--ruby)" />
  </>
);

export const montyHall: Program = { ...about, drawing, Page: onDemand(() => import('./page.tsx')) };
