import { InputError } from '../../core/errors.ts';
import type { Submission } from '../assignment.ts';
import { mainFiles, type Wanted } from '../class/main-files.ts';
import { judge, type Judgement } from '../judge/judge.ts';
import { withGivenFiles, type ProgramsOf } from '../judge/programs-of.ts';
import { startersOf, type ConfiguredAssignment } from '../settings.ts';
import type { Marked } from './book.ts';
import { filesOf, type HandedIn } from './handed-in.ts';
import { marksFrom } from './marks.ts';

/** `extensions` and `main` are as `mainFiles` takes them. */
export async function markWork(
  set: ConfiguredAssignment,
  work: HandedIn,
  wanted: Omit<Wanted, 'starters'>,
  programsOf: ProgramsOf,
): Promise<Marked> {
  const setting = { values: { ...set.values }, edition: set.assignment.edition };
  const files = filesOf(work);
  let candidates;
  try {
    candidates = mainFiles(files, { ...wanted, starters: startersOf(set) });
  } catch (error) {
    if (error instanceof InputError) return { ...setting, verdicts: [], problem: error.message };
    throw error;
  }
  return { ...setting, candidates, ...(await judgeBest(set, { files, candidates }, programsOf)) };
}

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
