import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { courseViews } from '../../../course/web/views.ts';
import { assignment } from '../assignment/index.ts';
import { buildView } from './build/build-tab.tsx';
import { evolutionView } from './evolution/evolution-tab.tsx';
import { playView } from './play/play-tab.tsx';
import { twoPlayersView } from './play/two-players-tab.tsx';
import { tournamentView } from './tournament/tournament-tab.tsx';

export const Page = tabbedPage({
  Play: playView,
  Duel: twoPlayersView,
  Build: buildView,
  Tournament: tournamentView,
  Evolution: evolutionView,
  ...courseViews(assignment),
});
