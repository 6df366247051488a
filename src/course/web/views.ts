import type { View } from '../../browser/state/view.tsx';
import type { Assignment } from '../assignment.ts';
import { teachView } from './teach/teach-tab.tsx';
import { writeView } from './write/write-tab.tsx';

/** The tabs that every program ends with. */
export function courseViews(assignment: Assignment): Record<string, View> {
  return { Write: writeView(assignment), Teach: teachView(assignment) };
}
