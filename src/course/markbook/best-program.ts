import type { Submission } from '../assignment.ts';
import { judge, type Judgement } from '../judge/judge.ts';
import { withGivenFiles, type ProgramsOf } from '../judge/programs-of.ts';
import type { ConfiguredAssignment } from '../settings.ts';
import { marksFrom } from './marks.ts';

/** Tries each file that may be the program. The best counts: by points, then by those that are unread. */
export async function judgeBest(
  set: ConfiguredAssignment,
  { files, candidates }: { files: Submission; candidates: string[] },
  programsOf: ProgramsOf,
  onPart?: (soFar: Judgement[]) => void,
): Promise<{ main: string; verdicts: Judgement[] }> {
  const tried = [];
  for (const main of candidates) {
    const withProgram = programsOf(withGivenFiles(files, main, set.assignment.files));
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
