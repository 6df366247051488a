import type { Solution } from '../../../course/assignment.ts';
import { withConstants } from '../../../course/python/constants.ts';
import python from './solution.py?raw';

export const solution: Solution = (values) => withConstants(python, values);
