import markdown from './example/assignment.md?raw';
import solution from './example/solution.py?raw';
import starter from './example/starter.py?raw';
import { SOLUTION_FILE, STARTER_FILE, type Source } from './source.ts';

/** What a new assignment starts as. */
export const EXAMPLE: Source = {
  name: 'cinema-tickets',
  markdown,
  code: new Map([
    [SOLUTION_FILE, solution],
    [STARTER_FILE, starter],
  ]),
  files: new Map(),
};
