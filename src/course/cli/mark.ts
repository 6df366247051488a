import { availableParallelism } from 'node:os';
import { mapAtOnce } from '../../core/at-once.ts';
import { ImpossibleError, InputError } from '../../core/errors.ts';
import { formatCsv } from '../../core/files/csv.ts';
import { plural } from '../../core/format.ts';
import { forExcel } from '../../core/text.ts';
import type { FormatFlags } from '../../terminal/command/options.ts';
import { report } from '../../terminal/command/report.ts';
import { note, print, safeForOutput } from '../../terminal/io/output.ts';
import { Progress } from '../../terminal/io/progress.ts';
import { formatTable } from '../../terminal/io/table.ts';
import { LAYOUTS } from '../class/layouts/index.ts';
import { mainFiles } from '../class/main-files.ts';
import { folderOf } from '../class/paths.ts';
import { findStudents, type Student } from '../class/students.ts';
import type { ProgramsOf } from '../judge/programs-of.ts';
import type { StudentProgram } from '../judge/student-program.ts';
import { judgeBest } from '../markbook/best-program.ts';
import {
  failuresByPart,
  marksFrom,
  marksTable,
  unmarked,
  type StudentMarks,
} from '../markbook/marks.ts';
import { startersOf, type ConfiguredAssignment } from '../settings.ts';
import { loadAssignment, type NamedAssignment, type SettingsFlags } from './load.ts';
import { findSandbox } from './process/sandbox.ts';
import { uploadsAt } from './read-class.ts';
import { Runners, type LanguageFlags } from './runners.ts';
import { checkFolder, saveReports } from './save-reports.ts';

const MOST_AT_ONCE = 4;
const MOST_FAILED_PARTS_SHOWN = 5;

export interface MarkFlags extends SettingsFlags, LanguageFlags, FormatFlags {
  reports?: string;
  showHidden?: boolean;
  layout?: string;
  main?: string;
}

export async function markVerb(
  named: NamedAssignment,
  path: string,
  flags: MarkFlags,
): Promise<void> {
  const set = await loadAssignment(named, flags);
  if (set.parts.some(({ isCheckedByTeacher }) => isCheckedByTeacher))
    throw new InputError(
      'That is the pupils’ copy, which lacks the hidden checks. Mark with the folder that has assignment.md.',
    );
  const assignment = set.assignment.about.name;
  const uploads = await uploadsAt(path);
  const { layout, students } = await findStudents(uploads, { assignment, layout: flags.layout });
  const runners = new Runners(set.assignment, flags, flags.trust ? undefined : findSandbox());
  const wanted = { extensions: runners.extensions, main: flags.main, starters: startersOf(set) };
  if (flags.reports !== undefined) await checkFolder(flags.reports);
  const deaths = new Set<string | undefined>();

  const watched: ProgramsOf = (files) => (main, use) =>
    runners.programsOf(files)(main, (program) =>
      use(program).finally(() => deaths.add(deathOf(program))),
    );

  async function markOne(student: Student): Promise<StudentMarks> {
    const row = {
      name: student.name,
      id: student.id,
      late: student.late,
      file: '',
      files: [] as string[],
      main: null,
    };
    let opened, candidates;
    try {
      opened = await student.open();
      row.files = [...opened.files.keys()];
      candidates = mainFiles(opened.files, wanted);
    } catch (error) {
      if (error instanceof InputError)
        return { ...row, python: null, ...unmarked(set, error.message) };
      throw error;
    }
    for (const main of candidates) await runners.selfTest(main);
    const { main, verdicts } = await judgeBest(set, { ...opened, candidates }, watched);
    return {
      ...row,
      file: opened.origins.get(main)!,
      main,
      candidates,
      python: runners.pythonFor(main),
      ...marksFrom(set, verdicts),
    };
  }

  const submissions = await withProgress(students, markOne);
  const [death] = deaths;
  if (flags.run !== undefined && deaths.size === 1 && death !== undefined)
    throw new ImpossibleError(
      `Nobody was marked, since every program died alike before printing: ${death}. Check the command for --run.${flags.trust ? '' : ' A confined one sees only what is installed under /usr. To run it unconfined, add --trust.'}`,
    );
  if (flags.reports !== undefined)
    await saveReports(flags.reports, set, submissions, flags.showHidden);

  const python = submissions.find((each) => each.python)?.python ?? null;
  const heading = `Read as ${LAYOUTS[layout].title}${python ? `, and run with Python ${python}` : ''}.`;
  if (flags.csv) {
    const csv = safeForOutput(formatCsv(marksTable(set, submissions)));
    print(process.stdout.isTTY ? csv : forExcel(csv));
    [heading, ...formatFailures(set, submissions)].forEach((line) => note(line));
  } else {
    const lines = (): string[] => [
      heading,
      '',
      ...formatClass(submissions),
      '',
      ...formatFailures(set, submissions),
    ];
    await report(flags, { assignment, layout, python, submissions }, { lines });
  }
}

/** The error with which every run ended before it printed anything, without the file's own name. */
function deathOf({ consulted, main }: StudentProgram): string | undefined {
  const isSilent = consulted.every(({ steps }) => steps.every(({ output }) => output === ''));
  const { kind, error = 'it gave no reason' } = consulted[0]?.ending ?? {};
  return isSilent && kind === 'crashed'
    ? error.replaceAll(main.slice(folderOf(main).length), 'FILE').replace(/program\.\w+/g, 'FILE')
    : undefined;
}

async function withProgress(
  students: Student[],
  markOne: (student: Student) => Promise<StudentMarks>,
): Promise<StudentMarks[]> {
  const progress = new Progress('Marking');
  // A program often waits for its next answer, which leaves time for another.
  const count = Math.min(2 * availableParallelism(), MOST_AT_ONCE);
  let done = 0;
  try {
    return await mapAtOnce(students, count, async (student) => {
      const marks = await markOne(student);
      await progress.show(++done / students.length);
      return marks;
    });
  } finally {
    await progress.stop();
  }
}

function formatClass(students: StudentMarks[]): string[] {
  const idsOf = ({ parts }: StudentMarks, wanted: string): string =>
    parts.flatMap(({ id, verdict }) => (verdict === wanted ? id : [])).join(', ');
  const rows = students.map((student) => {
    const { name, late, points, outOf, problem, main, candidates = [] } = student;
    const others = ['blocked', 'unread'].map((verdict) =>
      idsOf(student, verdict).replace(/.+/, `(${verdict}: $&)`),
    );
    const best =
      candidates.length > 1 ? `(${main!} is the best of ${candidates.length} programs)` : '';
    const notes = problem ?? [idsOf(student, 'failed'), ...others, best].filter(Boolean).join(' ');
    return [
      late ? `${name} (late)` : name,
      points === null ? 'no mark' : `${points}/${outOf}`,
      notes,
    ];
  });
  return formatTable([['Name', 'Points', 'Failed'], ...rows], [1]);
}

function formatFailures(set: ConfiguredAssignment, students: StudentMarks[]): string[] {
  const marked = students.filter(({ points }) => points !== null).length;
  const failures = failuresByPart(set, students).slice(0, MOST_FAILED_PARTS_SHOWN);
  const unread = students.filter(({ parts }) =>
    parts.some(({ verdict }) => verdict === 'unread'),
  ).length;
  const waiting =
    unread > 0
      ? [
          `Parlour could not read parts of ${plural(unread, 'program')}. Their reports show the runs, for you to decide.`,
        ]
      : [];
  if (failures.length === 0)
    return [...waiting, marked === 0 ? 'No program could be marked.' : 'Nobody failed any part.'];
  const rows = failures.map(({ id, title, failed }) => [
    `  ${id}`,
    `${failed} of ${marked}`,
    title,
  ]);
  return [...waiting, 'The parts that most of the class failed:', ...formatTable(rows, [1])];
}
