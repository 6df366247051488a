import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { hostsView } from './hosts-tab.tsx';
import { playView } from './play-tab.tsx';
import { simulateView } from './simulate-tab.tsx';
import { whyView } from './why-tab.tsx';

export const Page = tabbedPage({
  Play: playView,
  Simulate: simulateView,
  Why: whyView,
  Hosts: hostsView,
});
