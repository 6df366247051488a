import { computed } from '@preact/signals';
import { attempt } from '../../../browser/attempt.ts';
import { Form } from '../../../browser/state/form.ts';
import type { Assignment, Values } from '../../assignment.ts';
import { settingsJson, withSettings, type ConfiguredAssignment } from '../../settings.ts';

interface Filling {
  values: Values;
  parts: { id: string; points: number }[];
}

/** A field for each of an assignment's settings, and for each part's points. */
export class SettingsForm extends Form<string> {
  readonly usual: ConfiguredAssignment;

  /** The fields are checked as a settings.json would be. */
  readonly chosen = computed(() => {
    const { assignment, values, parts } = this.usual;
    const typed = this.value;
    const json = settingsJson(
      Object.fromEntries(Object.keys(values).map((name) => [name, typed[name]])),
      Object.fromEntries(parts.map(({ id }) => [id, typed[pointsField(id)]])),
    );
    return attempt(() => withSettings(assignment, json));
  });

  constructor(assignment: Assignment) {
    const usual = withSettings(assignment);
    super({
      name: `${assignment.about.name}/teach`,
      noun: 'assignment',
      example: () => fieldsOf(usual),
    });
    this.usual = usual;
  }

  fill(message: string, set: Filling): void {
    this.replace(message, fieldsOf(set));
  }
}

export function pointsField(id: string): string {
  return `points.${id}`;
}

function fieldsOf({ values, parts }: Filling): Record<string, string> {
  return Object.fromEntries([
    ...Object.entries(values).map(([name, value]) => [name, String(value)] as const),
    ...parts.map(({ id, points }) => [pointsField(id), String(points)] as const),
  ]);
}
