/** Graaskamp tests the other with one steal, and then treats each kind of opponent in its own way. */
import type { Move } from '../../game.ts';
import type { Behaviour } from '../strategy.ts';
import { looksRandom } from './looks-random.ts';

const TEST_AFTER = 50;
const OPENING = 56;
const GAP = { least: 5, most: 14 };

interface Memory {
  played: number;
  steals: number;
  own: Move;
  other: Move;
  seemsRandom: boolean;
  isTitForTat: boolean;
  isTwin: boolean;
  /** The rounds since it began to wait for its next steal, or −1 before it does. */
  waited: number;
}

export const graaskamp: Behaviour<Memory> = {
  start: {
    played: 0,
    steals: 0,
    own: 'deal',
    other: 'deal',
    seemsRandom: false,
    isTitForTat: true,
    isTwin: true,
    waited: -1,
  },
  choose({ played, other, seemsRandom, waited }) {
    if (played === TEST_AFTER || seemsRandom) return 'steal';
    if (waited < 0) return other;
    // This growing chance makes every gap equally likely.
    return waited < GAP.least ? 'deal' : 1 / (GAP.most + 1 - waited);
  },
  remember(before, own, other) {
    const [played, steals] = [before.played + 1, before.steals + Number(other === 'steal')];
    const isTitForTat = before.isTitForTat && (played === 1 || other === before.own);
    const isTwin = before.isTwin && other === own;
    const seemsRandom = before.seemsRandom || (played >= OPENING && looksRandom(steals, played));
    const gapIsOver = before.waited === GAP.most || (before.waited >= GAP.least && own === 'steal');
    const waited =
      played < OPENING || isTitForTat || isTwin ? -1 : gapIsOver ? 1 : before.waited + 1;
    return { played, steals, own, other, seemsRandom, isTitForTat, isTwin, waited };
  },
};
