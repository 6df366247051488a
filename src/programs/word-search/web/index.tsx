import { onDemand } from '../../../browser/on-demand.tsx';
import type { Program } from '../../../browser/program.ts';
import { about } from '../about.ts';

const ROWS = ['FOMWORDS', 'KIEALTYE', 'UBNGHCZE', 'SAVDOPIK'];

const drawing = (
  <>
    <g stroke-width="23" stroke-linecap="round">
      <path d="M69 26l78 78" stroke="var(--ruby)" />
      <path d="M147 26h104" stroke="var(--brass-dark)" />
    </g>
    {ROWS.flatMap((letters, row) =>
      Array.from(letters, (letter, column) => (
        <text x={69 + column * 26} y={32 + row * 26} font-size="17" fill="var(--on-felt)">
          {letter}
        </text>
      )),
    )}
  </>
);

export const wordSearch: Program = {
  ...about,
  drawing,
  Page: onDemand(() => import('./page.tsx')),
};
