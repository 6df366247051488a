import type { Assignment } from '../../../course/assignment.ts';
import { withConstants } from '../../../course/python/constants.ts';
import { about } from '../about.ts';
import { CLASSIC_RULES, type Rules } from '../engine/classic/session.ts';
import { handout } from './handout.ts';
import { parts } from './parts.ts';
import starter from './starter.py?raw';

export const assignment: Assignment<Rules> = {
  about,
  settings: {
    jackpot: { usual: CLASSIC_RULES.jackpot, min: 2, max: 1e9, isEven: true },
    // Three games are the fewest in which three steals can happen.
    games: { usual: CLASSIC_RULES.games, min: 3, max: 100 },
  },
  parts,
  handout,
  starter: (rules) => withConstants(starter, rules),
};
