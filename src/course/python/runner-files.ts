import noWindow from './no_window.py?raw';
import runner from './runner.py?raw';
import syntax from './syntax.py?raw';

/** Under names that no module of a student's is likely to have. */
export const RUNNER_FILES = {
  'parlour_runner.py': runner,
  'parlour_syntax.py': syntax,
  'parlour_no_window.py': noWindow,
};
