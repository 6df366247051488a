import { BUILT_IN_PUZZLES } from '../engine/classic/built-in.ts';
import given from './given.py?raw';

/** Puts the two puzzles and the two given functions before a student's own. */
export function afterGiven(python: string): string {
  const filled = given.replace(
    /^(PUZZLE\d) = ""$/gm,
    (_, name: string) => `${name} = """\\\n${BUILT_IN_PUZZLES.get(name.toLowerCase())!}"""`,
  );
  return `${filled}\n\n${python}`;
}
