/** The entrants whose rules take a few lines. */
import { letterOf, moveOf, type Move } from '../../game.ts';
import type { Behaviour } from '../strategy.ts';
import { looksRandom } from './looks-random.ts';

export const davis: Behaviour<{ played: number; wasRobbed: boolean }> = {
  start: { played: 0, wasRobbed: false },
  choose: ({ played, wasRobbed }) => (played === 10 && wasRobbed ? 'steal' : 'deal'),
  remember: ({ played, wasRobbed }, _, other) => ({
    played: Math.min(played + 1, 10),
    wasRobbed: wasRobbed || other === 'steal',
  }),
  keyOf: ({ played, wasRobbed }) => `${played} ${wasRobbed}`,
};

const NYDEGGER_STEALS = [1, 6, 7, 17, 22, 23, 26, 29, 30, 31, 33, 38, 39, 45, 49, 54, 55, 58, 61];

/** It remembers the scores of three rounds as the digits of a number in base 4, the latest first. */
export const nydegger: Behaviour<string> = {
  start: '',
  choose(scores) {
    if (scores.length === 3)
      return NYDEGGER_STEALS.includes(parseInt(scores, 4)) ? 'steal' : 'deal';
    // Each steal in the opening is answered, and one in the first round twice.
    return /[23]/.test(scores) ? 'steal' : 'deal';
  },
  remember(scores, own, other) {
    const score = 2 * Number(other === 'steal') + Number(own === 'steal');
    return `${score}${scores}`.slice(0, 3);
  },
};

export const steinRapoport: Behaviour<{
  played: number;
  steals: number;
  seemsRandom: boolean;
  last: Move;
}> = {
  start: { played: 0, steals: 0, seemsRandom: false, last: 'deal' },
  choose: ({ played, seemsRandom, last }) => (played < 4 ? 'deal' : seemsRandom ? 'steal' : last),
  remember(before, _, last) {
    const [played, steals] = [before.played + 1, before.steals + Number(last === 'steal')];
    const seemsRandom = (played + 1) % 15 === 0 ? looksRandom(steals, played) : before.seemsRandom;
    return { played, steals, seemsRandom, last };
  },
};

export const feld: Behaviour<{ played: number; last: Move }> = {
  start: { played: 0, last: 'deal' },
  choose: ({ played, last }) => (last === 'steal' ? 'steal' : played / 400),
  remember: ({ played }, _, last) => ({ played: Math.min(played + 1, 200), last }),
  keyOf: ({ played, last }) => `${played} ${last}`,
};

/** It remembers the other's last eleven moves, and looks at ten. */
export const tullock: Behaviour<string> = {
  start: '',
  choose(recent) {
    if (recent.length < 11) return 'deal';
    const steals = Array.from(recent.slice(1), moveOf).filter((move) => move === 'steal').length;
    return Math.min(1, (steals + 1) / 10);
  },
  remember: (recent, _, other) => (recent + letterOf(other)).slice(-11),
};
