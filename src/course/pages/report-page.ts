import { escapeHtml, formatList, printable } from '../../core/format.ts';
import { awaitsJudging, type PartMark, type StudentMarks } from '../marks.ts';
import type { SetAssignment } from '../settings.ts';
import { htmlDocument, htmlTable } from './html.ts';

const LONGEST_FILE_NAME = 60;

export function verdictOf({ passed }: PartMark): string {
  if (passed === null) return 'teacher';
  return passed ? 'pass' : 'FAIL';
}

/** One student's marks and feedback. */
export function reportPage({ assignment }: SetAssignment, student: StudentMarks): string {
  const { name, file, points, outOf, parts, problem } = student;
  const title = `${assignment.about.title}: ${printable(name)}`;
  if (points === null) return htmlDocument(title, [`<p>No mark. ${escapeHtml(problem ?? '')}</p>`]);
  const rows = parts.map((part) => [
    part.id,
    part.title,
    verdictOf(part),
    `${awaitsJudging(part) ? '?' : part.points}/${part.outOf}`,
  ]);
  return htmlDocument(title, [
    `<p><strong>${points} of ${outOf} points</strong> for <code>${escapeHtml(printable(file))}</code></p>`,
    htmlTable(
      [['Part', 'What earns it', 'Result', 'Points'], ...rows].map((row) => row.map(escapeHtml)),
    ),
    ...explainFailures(parts),
  ]);
}

/** One fault, such as a syntax error, may fail many parts. It is told once. */
function explainFailures(parts: PartMark[]): string[] {
  const failed = parts.filter(({ passed }) => passed === false);
  return Array.from(new Set(failed.map(({ feedback }) => feedback)), (feedback) => {
    const ids = failed.filter((part) => part.feedback === feedback).map(({ id }) => id);
    const heading = `Why ${formatList(ids, 'and')} ${ids.length > 1 ? 'fail' : 'fails'}`;
    return `<h2>${escapeHtml(heading)}</h2>\n<pre>${escapeHtml(feedback)}</pre>`;
  });
}

/** A safe file name for each student. No two are alike, even where letter case does not count. */
export function reportFileNames(names: string[]): string[] {
  const taken = new Set(['con', 'prn', 'aux', 'nul']);
  return names.map((name) => {
    const safe =
      Array.from(name.replace(/[^\p{L}\p{M}\p{N} _-]/gu, '_'))
        .slice(0, LONGEST_FILE_NAME)
        .join('')
        .trim() || 'student';
    let unique = safe;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${safe} (${copy})`;
    taken.add(unique.toLowerCase());
    return `${unique}.html`;
  });
}
