import type { Form } from '../../../browser/state/form.ts';
import { goToTab } from '../../../browser/state/route.ts';

/** Opens another tab on a document that has these values: one from before, or else a new one. */
export function handOver<Name extends string>(
  tab: string,
  form: Form<Name>,
  values: Partial<Record<NoInfer<Name>, string>>,
): void {
  const earlier = [form.shown, ...form.all].find(({ value }) =>
    Object.entries(values).every(([name, text]) => value[name as Name] === text),
  );
  if (earlier) form.show(earlier);
  else form.add({ ...form.declared.example(0), ...values });
  goToTab(tab);
}
