import modules from './modules.py?raw';
import runner from './runner.py?raw';
import standIns from './stand_ins.py?raw';
import syntax from './syntax.py?raw';

/** Under names that no module of a student's is likely to have. */
export const RUNNER_FILES = {
  'parlour_modules.py': modules,
  'parlour_runner.py': runner,
  'parlour_stand_ins.py': standIns,
  'parlour_syntax.py': syntax,
};
