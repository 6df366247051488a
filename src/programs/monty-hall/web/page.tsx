import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { about } from '../about.ts';
import { Hosts } from './hosts-tab.tsx';
import { Play } from './play-tab.tsx';
import { Simulate } from './simulate-tab.tsx';
import { Why } from './why-tab.tsx';

export const Page = tabbedPage(about.name, { Play, Simulate, Why, Hosts });
