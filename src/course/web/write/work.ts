/** What a pupil keeps: their code, and the settings that it is written for. */
import { Form } from '../../../browser/state/form.ts';
import { withSourceNamed } from '../../../core/errors.ts';
import type { Assignment } from '../../assignment.ts';
import { withSettings, type SetAssignment } from '../../settings.ts';

export type Work = Form<'code' | 'settings' | 'title'>;

export function declareWork(assignment: Assignment): Work {
  return new Form({
    name: `${assignment.about.name}/write`,
    noun: 'program',
    example: () => ({
      code: assignment.starter(withSettings(assignment).values),
      settings: '',
      title: '',
    }),
    titleOf: ({ title }) => title,
    links: (plain) => ({
      toLink: (values) => plain.toLink({ ...values, title: '' }),
      fromLink(link) {
        const linked = plain.fromLink(link);
        if (!linked) return undefined;
        const { values } = setFrom(assignment, linked.settings);
        // A teacher's link has only settings. A pupil's has code too.
        return link.has('code')
          ? { ...linked, title: 'Shared code' }
          : { ...linked, title: 'From your teacher', code: assignment.starter(values) };
      },
    }),
  });
}

/** `settings` is the text of a settings file, or empty for the usual ones. */
export function setFrom(assignment: Assignment, settings: string): SetAssignment {
  return withSourceNamed("The assignment's settings", () =>
    withSettings(assignment, settings || undefined),
  );
}
