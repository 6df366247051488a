import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { courseViews } from '../../../course/web/views.ts';
import { assignment } from '../assignment/index.ts';
import { hostsView } from './hosts-tab.tsx';
import { playView } from './play-tab.tsx';
import { simulateView } from './simulate-tab.tsx';
import { whyView } from './why-tab.tsx';

export const Page = tabbedPage({
  Play: playView,
  Simulate: simulateView,
  Why: whyView,
  Hosts: hostsView,
  ...courseViews(assignment),
});
