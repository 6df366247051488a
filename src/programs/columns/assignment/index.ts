import type { Assignment } from '../../../course/assignment.ts';
import { about } from '../about.ts';
import { handout } from './handout.ts';
import { PARTS } from './parts.ts';
import starter from './starter.py?raw';

export const assignment: Assignment = {
  about,
  settings: {},
  parts: () => PARTS,
  handout,
  starter: () => starter,
};
