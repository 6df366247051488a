import type { Assignment } from '../../../course/assignment.ts';
import { about } from '../about.ts';
import { afterGiven } from './given.ts';
import { handout } from './handout.ts';
import { PARTS } from './parts.ts';
import starter from './starter.py?raw';

export const assignment: Assignment = {
  about,
  settings: {},
  isPythonOnly: true,
  parts: () => PARTS,
  handout,
  starter: () => afterGiven(starter),
};
