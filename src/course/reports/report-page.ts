import { escapeHtml, formatList, plural, printable } from '../../core/format.ts';
import { groupBy } from '../../core/group-by.ts';
import type { Verdict } from '../assignment.ts';
import { freeName } from '../class/students.ts';
import { formatPoints, type PartMark, type StudentMarks } from '../markbook/marks.ts';
import type { ConfiguredAssignment } from '../settings.ts';
import { hintHtml, htmlDocument, htmlTable, inlineHtml } from './html.ts';
import { signed } from './signature.ts';

const LONGEST_FILE_NAME = 60;

export const VERDICT_WORDS: Record<Verdict, string> = {
  passed: 'pass',
  failed: 'FAIL',
  blocked: 'blocked',
  unread: 'UNREAD',
  person: 'teacher',
};

/** One student's marks and feedback. */
export function reportPage(
  { assignment }: ConfiguredAssignment,
  student: StudentMarks,
  showsHidden = false,
): string {
  const title = `${assignment.about.title}: ${printable(student.name)}`;
  const body =
    student.points === null
      ? [`<p>No mark. ${escapeHtml(student.problem ?? '')}</p>`]
      : marksHtml({
          ...student,
          parts: showsHidden ? student.parts : student.parts.map(withoutHiddenCase),
        });
  return signed(htmlDocument(title, body));
}

export function withoutHiddenCase(part: PartMark): PartMark {
  if (!part.isHidden) return part;
  const feedback =
    part.verdict === 'failed'
      ? 'Your program fails a hidden check. Try more cases of your own, against each rule of the handout.'
      : 'Parlour could not read your program in a hidden check, so your teacher will look at it.';
  return { ...part, feedback };
}

function marksHtml({ main, points, outOf, unread, python, parts }: StudentMarks): string[] {
  const rows = parts.map((part) => [
    part.id,
    part.title,
    VERDICT_WORDS[part.verdict],
    formatPoints(part),
  ]);
  return [
    `<p><strong>${points!} of ${outOf} points</strong> for <code>${escapeHtml(printable(main ?? ''))}</code>${python ? `, run with Python ${escapeHtml(python)}` : ''}.</p>`,
    unread > 0 ? `<p>Your teacher has yet to decide ${plural(unread, 'point')}.</p>` : '',
    htmlTable(
      [['Part', 'What earns it', 'Result', 'Points'], ...rows].map((row) => row.map(escapeHtml)),
    ),
    ...explanations(parts),
  ];
}

/** One fault, such as a syntax error, may fail many parts. It is told once. */
function explanations(parts: PartMark[]): string[] {
  const explained = parts.filter(({ verdict }) => verdict !== 'passed' && verdict !== 'person');
  return Array.from(
    groupBy(explained, ({ feedback }) => feedback),
    ([feedback, alike]) => {
      const heading = whyHeading(
        alike.map(({ id }) => id),
        alike[0]!.verdict,
      );
      const hints = alike.flatMap(({ hints = [] }) =>
        hints.map((hint) => hintHtml(`<p>${inlineHtml(hint)}</p>`)),
      );
      return `<h2>${escapeHtml(heading)}</h2>\n<pre>${escapeHtml(feedback)}</pre>${hints.join('')}`;
    },
  );
}

export function whyHeading(ids: string[], verdict: Verdict): string {
  const [fails, is] = ids.length > 1 ? ['fail', 'are'] : ['fails', 'is'];
  return `Why ${formatList(ids, 'and')} ${verdict === 'failed' ? fails : `${is} ${verdict}`}`;
}

/** A safe file name for each student. No two are alike, even where letter case does not count. */
export function reportFileNames(names: string[], otherFiles: string[] = []): string[] {
  const taken = new Set([
    'con.html',
    'prn.html',
    'aux.html',
    'nul.html',
    ...otherFiles.map((file) => file.toLowerCase()),
  ]);
  return names.map((name) => {
    const safe =
      Array.from(name.replace(/[^\p{L}\p{M}\p{N} _-]/gu, '_'))
        .slice(0, LONGEST_FILE_NAME)
        .join('')
        .trim() || 'student';
    const file = `${freeName(safe, (wanted) => taken.has(`${wanted.toLowerCase()}.html`))}.html`;
    taken.add(file.toLowerCase());
    return file;
  });
}
