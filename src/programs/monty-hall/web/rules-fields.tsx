import type { JSX } from 'preact';
import { Choice, TextField } from '../../../browser/controls/fields.tsx';
import type { Form } from '../../../browser/state/form.ts';
import { CLASSIC, HOST_NAMES } from '../engine/rules.ts';

export const CLASSIC_FIELDS: Record<'doors' | 'opened' | 'host', string> = {
  doors: String(CLASSIC.doors),
  opened: String(CLASSIC.opened),
  host: CLASSIC.host,
};

export function RulesFields({ bind }: Pick<Form<keyof typeof CLASSIC>, 'bind'>): JSX.Element {
  return (
    <div class="fields">
      <TextField label="Doors" {...bind('doors')} />
      <TextField label="Doors opened" {...bind('opened')} />
      <Choice label="Host" options={HOST_NAMES.map((name) => [name, name])} {...bind('host')} />
    </div>
  );
}
