import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { about } from '../about.ts';
import { Build } from './build-tab.tsx';
import { Evolution } from './evolution-tab.tsx';
import { Play } from './play-tab.tsx';
import { Tournament } from './tournament-tab.tsx';

export const Page = tabbedPage(about.name, { Play, Build, Tournament, Evolution });
