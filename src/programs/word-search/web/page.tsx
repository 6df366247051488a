import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { courseViews } from '../../../course/web/views.ts';
import { assignment } from '../assignment/index.ts';
import { makeView } from './make/make-tab.tsx';
import { playView } from './play/play-tab.tsx';
import { solveView } from './solve-tab.tsx';

export const Page = tabbedPage({
  Make: makeView,
  Play: playView,
  Solve: solveView,
  ...courseViews(assignment),
});
