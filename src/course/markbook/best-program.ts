import { judge, type Judgement } from '../judge/judge.ts';
import type { StudentProgram } from '../judge/student-program.ts';
import type { ConfiguredAssignment } from '../settings.ts';
import { marksFrom } from './marks.ts';

/** Makes a file's program for as long as `use` needs it. */
export type WithProgram = <Result>(
  main: string,
  use: (program: StudentProgram) => Promise<Result>,
) => Promise<Result>;

/** Tries each file that may be the program. The best counts: by points, then by those that are unread. */
export async function judgeBest(
  set: ConfiguredAssignment,
  candidates: string[],
  withProgram: WithProgram,
  onPart?: (soFar: Judgement[]) => void,
): Promise<{ main: string; verdicts: Judgement[] }> {
  const tried = [];
  for (const main of candidates) {
    const verdicts = await withProgram(main, (program) => judge(set.parts, program, onPart));
    const passes = verdicts.filter(({ verdict }) => verdict === 'passed').length;
    tried.push({ main, verdicts, passes, ...marksFrom(set, verdicts) });
    if (verdicts.every(({ verdict }) => verdict === 'passed' || verdict === 'person')) break;
  }
  const [best] = tried.sort(
    (a, b) => b.points - a.points || b.unread - a.unread || b.passes - a.passes,
  );
  return { main: best!.main, verdicts: best!.verdicts };
}
