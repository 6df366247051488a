import type { Assignment } from '../../../course/assignment.ts';
import { withConstants } from '../../../course/python/constants.ts';
import { about } from '../about.ts';
import { CLASSIC } from '../engine/rules.ts';
import { CLASSIC_GAMES } from '../engine/simulation/play.ts';
import { handout } from './handout.ts';
import { parts, type Experiment } from './parts.ts';
import starter from './starter.py?raw';

export const assignment: Assignment<Experiment> = {
  about,
  settings: {
    games: { usual: CLASSIC_GAMES, min: 100, max: 1_000_000 },
    doors: { usual: CLASSIC.doors, min: 3, max: 100 },
  },
  parts,
  handout,
  starter: (values) => withConstants(starter, values),
};
