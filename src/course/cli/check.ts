import { dirname, resolve } from 'node:path';
import { parseChoice } from '../../core/parse.ts';
import type { FormatFlags } from '../../terminal/command/options.ts';
import { report } from '../../terminal/command/report.ts';
import { readBytes } from '../../terminal/io/reading.ts';
import { formatTable } from '../../terminal/io/table.ts';
import { markProgram, type Marks } from '../marks.ts';
import { verdictOf } from '../pages/report-page.ts';
import type { SetAssignment } from '../settings.ts';
import { Languages, type LanguageFlags } from './choose-language.ts';
import { loadAssignment, type AssignmentLoader, type SettingsFlags } from './load.ts';
import { programInProcess } from './process/program-in-process.ts';

export interface CheckFlags extends SettingsFlags, LanguageFlags, FormatFlags {
  part?: string;
}

export async function checkVerb(
  loader: AssignmentLoader,
  file: string,
  flags: CheckFlags,
): Promise<void> {
  const set = onlyPart(await loadAssignment(loader, flags), flags.part);
  const bytes = await readBytes(file, 1);
  const language = new Languages(set.assignment, flags).of(file, {
    folder: dirname(resolve(file)),
  });
  const marks = await markProgram(set, programInProcess(bytes, language));
  await report(
    flags,
    { assignment: set.assignment.about.name, ...marks },
    { lines: () => formatMarks(marks) },
  );
  if (marks.parts.some(({ passed }) => passed === false)) process.exitCode = 1;
}

function onlyPart(set: SetAssignment, typed: string | undefined): SetAssignment {
  if (typed === undefined) return set;
  const wanted = parseChoice(
    typed,
    'The part',
    set.parts.map(({ id }) => id),
  );
  return { ...set, parts: set.parts.filter(({ id }) => id === wanted) };
}

/** Only the first failure is explained, since later ones often follow from it. */
function formatMarks({ points, outOf, parts }: Marks): string[] {
  const rows = parts.map((part) => [
    verdictOf(part),
    part.id,
    part.passed === null ? `?/${part.outOf}` : `${part.points}/${part.outOf}`,
    part.title,
  ]);
  const lines = formatTable(rows, [2]);
  const [first, second] = parts.filter(({ passed }) => passed === false);
  if (first) lines.push('', `Why ${first.id} fails:`, '', first.feedback);
  if (second) lines.push('', `To see why another part fails, name it: --part ${second.id}`);
  return [...lines, '', `Points: ${points} of ${outOf}`];
}
