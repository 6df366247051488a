import { parseFile } from '../../terminal/io/reading.ts';
import type { Assignment, Solution } from '../assignment.ts';
import { withSettings, type ConfiguredAssignment } from '../settings.ts';

export interface SettingsFlags {
  settings?: string;
}

/** How to load one program's assignment, and its solution. */
export interface AssignmentLoader {
  assignment(): Promise<{ assignment: Assignment }>;
  solution(): Promise<{ solution: Solution }>;
}

export async function loadAssignment(
  loader: AssignmentLoader,
  { settings }: SettingsFlags,
): Promise<ConfiguredAssignment> {
  const { assignment } = await loader.assignment();
  if (settings === undefined) return withSettings(assignment);
  return parseFile(settings, 1, (json) => withSettings(assignment, json));
}
