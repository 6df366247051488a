import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { FormatFlags } from '../../terminal/command/options.ts';
import { report } from '../../terminal/command/report.ts';
import { note } from '../../terminal/io/output.ts';
import { Progress } from '../../terminal/io/progress.ts';
import { makeFolder, saveFile } from '../../terminal/io/saving.ts';
import { formatTable } from '../../terminal/io/table.ts';
import { codeOf, findSubmissions, type Submission } from '../class/submissions.ts';
import { failuresByPart, markProgram, marksTable, unmarked, type StudentMarks } from '../marks.ts';
import { reportFileNames, reportPage } from '../pages/report-page.ts';
import type { SetAssignment } from '../settings.ts';
import { Languages, type LanguageFlags } from './choose-language.ts';
import { loadAssignment, type AssignmentLoader, type SettingsFlags } from './load.ts';
import { programInProcess } from './process/program-in-process.ts';
import { findSandbox } from './process/sandbox.ts';
import { uploadsAt } from './read-class.ts';

const MOST_AT_ONCE = 4;
const MOST_FAILED_PARTS_SHOWN = 5;

export interface MarkFlags extends SettingsFlags, LanguageFlags, FormatFlags {
  reports?: string;
  trust?: boolean;
}

export async function markVerb(
  loader: AssignmentLoader,
  path: string,
  flags: MarkFlags,
): Promise<void> {
  const set = await loadAssignment(loader, flags);
  const assignment = set.assignment.about.name;
  const languages = new Languages(set.assignment, flags);
  const handedIn = findSubmissions(uploadsAt(path), {
    assignment,
    extensions: languages.extensions,
  });
  const sandbox = flags.trust ? undefined : findSandbox();
  if (flags.reports !== undefined) await makeFolder(flags.reports);
  const reportNames = reportFileNames(handedIn.map(({ name }) => name));

  async function markOne(submission: Submission, place: number): Promise<StudentMarks> {
    const { name, file } = submission;
    const code = codeOf(submission);
    const marks =
      typeof code === 'string'
        ? unmarked(set, code)
        : await markProgram(
            set,
            programInProcess(code, languages.of(file, { isConfined: !flags.trust }), sandbox),
          );
    const student = { name, file, ...marks };
    if (flags.reports !== undefined)
      await saveFile(join(flags.reports, reportNames[place]!), [reportPage(set, student)]);
    return student;
  }

  const submissions = await eachWithProgress(handedIn, markOne);
  await report(
    flags,
    { assignment, submissions },
    {
      lines: () => [...formatClass(submissions), '', ...formatFailures(set, submissions)],
      rows: () => marksTable(set, submissions),
    },
  );
  if (flags.csv) formatFailures(set, submissions).forEach((line) => note(line));
}

async function eachWithProgress<Item, Result>(
  items: Item[],
  work: (item: Item, place: number) => Promise<Result>,
): Promise<Result[]> {
  const progress = new Progress('Marking');
  const results: Result[] = [];
  const waiting = items.entries();
  let done = 0;
  async function takeTurns(): Promise<void> {
    for (const [place, item] of waiting) {
      results[place] = await work(item, place);
      await progress.show(++done / items.length);
    }
  }
  try {
    await Promise.all(
      Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, takeTurns),
    );
    return results;
  } finally {
    await progress.stop();
  }
}

function formatClass(students: StudentMarks[]): string[] {
  const rows = students.map(({ name, points, outOf, parts, problem }) => [
    name,
    points === null ? 'no mark' : `${points}/${outOf}`,
    problem ?? parts.flatMap(({ id, passed }) => (passed === false ? id : [])).join(', '),
  ]);
  return formatTable([['Name', 'Points', 'Failed'], ...rows], [1]);
}

function formatFailures(set: SetAssignment, students: StudentMarks[]): string[] {
  const marked = students.filter(({ points }) => points !== null).length;
  const failures = failuresByPart(set, students).slice(0, MOST_FAILED_PARTS_SHOWN);
  if (failures.length === 0)
    return [marked === 0 ? 'No program could be marked.' : 'Nobody failed any part.'];
  const rows = failures.map(({ id, title, failed }) => [
    `  ${id}`,
    `${failed} of ${marked}`,
    title,
  ]);
  return ['The parts that most of the class failed:', ...formatTable(rows, [1])];
}
