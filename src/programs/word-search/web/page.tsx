import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { makeView } from './make/make-tab.tsx';
import { playView } from './play/play-tab.tsx';
import { solveView } from './solve-tab.tsx';

export const Page = tabbedPage({ Make: makeView, Play: playView, Solve: solveView });
