import type { Form } from '../../../browser/state/form.ts';
import { goToTab } from '../../../browser/state/route.ts';
import { undoable } from '../../../browser/state/undo.ts';

/** Opens another tab on these values. If they replace work there, that can be undone. */
export function handOver<Name extends string>(
  tab: string,
  form: Form<Name>,
  values: Partial<Record<NoInfer<Name>, string>>,
  message: string,
): void {
  const replace = (): void => form.set(values);
  if (form.hasOwnWork || form.isLinked) undoable(message, replace);
  else replace();
  goToTab(tab);
}
