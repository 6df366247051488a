import type { StudentProgram } from './student-program.ts';

/** Lets several parts judge one run: `work` is done once for each program and list of arguments. */
export function remembered<Arguments extends unknown[], Result>(
  work: (program: StudentProgram, ...rest: Arguments) => Result,
): typeof work {
  const byProgram = new WeakMap<StudentProgram, Map<string, Result>>();
  return (program, ...rest) => {
    const results = byProgram.get(program) ?? new Map<string, Result>();
    byProgram.set(program, results);
    const key = JSON.stringify(rest);
    if (!results.has(key)) results.set(key, work(program, ...rest));
    return results.get(key)!;
  };
}
