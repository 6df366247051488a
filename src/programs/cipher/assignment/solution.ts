import type { Solution } from '../../../course/assignment.ts';
import python from './solution.py?raw';

export const solution: Solution = () => python;
