/** What a pupil keeps: their code, and the settings that it is written for. */
import { attempt } from '../../../browser/attempt.ts';
import { Form } from '../../../browser/state/form.ts';
import { withSourceNamed } from '../../../core/errors.ts';
import type { Assignment } from '../../assignment.ts';
import { formatSettings, withSettings, type SetAssignment } from '../../settings.ts';

export type Work = Form<'code' | 'settings'>;

export function declareWork(assignment: Assignment): Work {
  return new Form(
    `${assignment.about.name}/write`,
    () => ({ code: assignment.starter(withSettings(assignment).values), settings: '' }),
    (plain) => ({
      fromLink(link, own) {
        const linked = plain.fromLink(link, own);
        if (!linked) return undefined;
        const set = setFrom(assignment, linked.settings);
        if (!isFromTeacher(link)) return linked;
        // A pupil comes back by the same link each lesson, and must not find the starter again.
        const ownSet = attempt(() => setFrom(assignment, own.settings)).value;
        if (ownSet && formatSettings(ownSet) === formatSettings(set)) return own;
        return { ...linked, code: assignment.starter(set.values) };
      },
    }),
  );
}

/** A teacher's link has only settings. A pupil's has code too. */
export function isFromTeacher(link: URLSearchParams): boolean {
  return !link.has('code');
}

/** `settings` is the text of a settings file, or empty for the usual ones. */
export function setFrom(assignment: Assignment, settings: string): SetAssignment {
  return withSourceNamed("The assignment's settings", () =>
    withSettings(assignment, settings || undefined),
  );
}
