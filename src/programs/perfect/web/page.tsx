import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { courseViews } from '../../../course/web/views.ts';
import { assignment } from '../assignment/index.ts';
import { giantsView } from './giants-tab.tsx';
import { numberView } from './number-tab.tsx';
import { raceView } from './race-tab.tsx';
import { sieveView } from './sieve-tab.tsx';

export const Page = tabbedPage({
  Number: numberView,
  Race: raceView,
  Sieve: sieveView,
  Giants: giantsView,
  ...courseViews(assignment),
});
