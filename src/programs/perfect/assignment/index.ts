import type { Assignment } from '../../../course/assignment.ts';
import { withConstants } from '../../../course/python/constants.ts';
import { about } from '../about.ts';
import { CLASSIC_LIMIT } from '../engine/search/range-job.ts';
import { handout } from './handout.ts';
import { parts } from './parts.ts';
import starter from './starter.py?raw';

export const assignment: Assignment<{ limit: number }> = {
  about,
  settings: { limit: { usual: CLASSIC_LIMIT, min: 100, max: 1_000_000 } },
  parts: ({ limit }) => parts(limit),
  handout: ({ limit }) => handout(limit),
  starter: (values) => withConstants(starter, values),
};
