/** What a pupil keeps: their code, and the settings that it is written for. */
import { Form } from '../../../browser/state/form.ts';
import { withSourceNamed } from '../../../core/errors.ts';
import type { Assignment } from '../../assignment.ts';
import { withSettings, type SetAssignment } from '../../settings.ts';

export type Work = Form<'code' | 'settings'>;

export function declareWork(assignment: Assignment): Work {
  const starterFor = (settings: string): string =>
    assignment.starter(setFrom(assignment, settings).values);
  return new Form(
    `${assignment.about.name}/write`,
    () => ({ code: starterFor(''), settings: '' }),
    (plain) => ({
      // A teacher's link has only settings, and opens on the starter for them.
      fromLink(link, own) {
        const linked = plain.fromLink(link, own);
        const starter = linked && starterFor(linked.settings);
        return linked && { ...linked, code: link.get('code') ?? starter! };
      },
    }),
  );
}

/** `settings` is the text of a settings file, or empty for the usual ones. */
export function setFrom(assignment: Assignment, settings: string): SetAssignment {
  return withSourceNamed("The assignment's settings", () =>
    withSettings(assignment, settings || undefined),
  );
}
