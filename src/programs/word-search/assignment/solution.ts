import type { Solution } from '../../../course/assignment.ts';
import { afterGiven } from './given.ts';
import python from './solution.py?raw';

export const solution: Solution = () => afterGiven(python);
