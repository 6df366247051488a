import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { courseViews } from '../../../course/web/views.ts';
import { assignment } from '../assignment/index.ts';
import { byHandView } from './by-hand/by-hand-tab.tsx';
import { crackView } from './crack/crack-tab.tsx';
import { sheetView } from './sheet/sheet-tab.tsx';
import { shiftView } from './shift/shift-tab.tsx';

export const Page = tabbedPage(
  {
    Shift: shiftView,
    Crack: crackView,
    'By hand': byHandView,
    Sheet: sheetView,
    ...courseViews(assignment),
  },
  'These ciphers protect nothing: anyone can crack them in a moment.',
);
