import './page.css';
import type { Program } from '../../../browser/program.ts';
import { tabbedPage } from '../../../browser/tabs.tsx';
import { about } from '../about.ts';
import { Hosts } from './hosts-tab.tsx';
import { Play } from './play-tab.tsx';
import { Simulate } from './simulate-tab.tsx';
import { Why } from './why-tab.tsx';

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

const Page = tabbedPage(about.name, { Play, Simulate, Why, Hosts });

export const montyHall: Program = { ...about, drawing, Page };
