import type { View } from '../../browser/state/view.tsx';
import type { Assignment } from '../assignment.ts';
import { teachView } from './teach/teach-tab.tsx';
import { Work, builtInKind } from './write/work.ts';
import { writeView } from './write/write-tab.tsx';

/** The tabs that every program ends with. */
export function courseViews(assignment: Assignment): Record<string, View> {
  return { Write: writeView(new Work(builtInKind(assignment))), Teach: teachView(assignment) };
}
