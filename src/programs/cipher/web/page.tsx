import './page.css';
import { tabbedPage } from '../../../browser/controls/tabs.tsx';
import { crackView } from './crack-tab.tsx';
import { shiftView } from './shift-tab.tsx';

export const Page = tabbedPage(
  { Shift: shiftView, Crack: crackView },
  'These ciphers protect nothing: anyone can crack them in a moment.',
);
