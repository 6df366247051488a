import { onDemand } from '../../../browser/on-demand.tsx';
import type { Program } from '../../../browser/program.ts';
import type { About } from '../../../core/about.ts';

/** The page that lists the built-in assignments, and where a teacher writes her own. */
export function assignmentsSection(builtIn: About[]): Pick<Program, 'name' | 'title' | 'Page'> {
  return {
    name: 'assignments',
    title: 'Assignments',
    Page: onDemand(async () => ({ Page: (await import('./page.ts')).assignmentsPage(builtIn) })),
  };
}
