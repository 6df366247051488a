/** What a pupil keeps: their code, and the settings that it is written for. */
import { Form } from '../../../browser/state/form.ts';
import { withSourceNamed } from '../../../core/errors.ts';
import type { Assignment } from '../../assignment.ts';
import { withSettings, type ConfiguredAssignment } from '../../settings.ts';
import { textsIn, type FileFields } from './files.ts';

export const SHARED_CODE = 'Shared code';

export type Work = Form<keyof FileFields | 'settings' | 'title'>;

export function declareWork(assignment: Assignment): Work {
  return new Form({
    name: `${assignment.about.name}/write`,
    noun: 'program',
    example: () => ({
      code: assignment.starter(withSettings(assignment).values),
      file: '',
      files: '',
      settings: '',
      title: '',
    }),
    titleOf: ({ title }) => title,
    links: (plain) => ({
      toLink: (values) => plain.toLink({ ...values, title: '' }),
      fromLink(link) {
        const linked = plain.fromLink(link);
        if (!linked) return undefined;
        textsIn(linked);
        const { values } = setFrom(assignment, linked.settings);
        // A teacher's link has only settings. A pupil's has code too.
        return link.has('code')
          ? { ...linked, title: SHARED_CODE }
          : { ...linked, title: 'From your teacher', code: assignment.starter(values) };
      },
    }),
  });
}

/** `settings` is the text of a settings file, or empty for the usual ones. */
export function setFrom(assignment: Assignment, settings: string): ConfiguredAssignment {
  return withSourceNamed("The assignment's settings", () =>
    withSettings(assignment, settings || undefined),
  );
}
