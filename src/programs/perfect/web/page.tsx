import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { about } from '../about.ts';
import { Giants } from './giants-tab.tsx';
import { NumberTab } from './number-tab.tsx';
import { Race } from './race-tab.tsx';
import { Sieve } from './sieve-tab.tsx';

export const Page = tabbedPage(about.name, { Number: NumberTab, Race, Sieve, Giants });
