import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { about } from '../about.ts';
import { Build } from './build/build-tab.tsx';
import { Evolution } from './evolution/evolution-tab.tsx';
import { Play } from './play/play-tab.tsx';
import { Tournament } from './tournament/tournament-tab.tsx';

export const Page = tabbedPage(about.name, { Play, Build, Tournament, Evolution });
