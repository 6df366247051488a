import { act, type Field } from './field.ts';
import { MAGIC } from './jewels.ts';

/** A tick of the field, in which a magic faller that freezes also marks the colour it stands on. */
export function tickWithMagic(field: Field): Field {
  const next = act(field, { kind: 'tick' });
  const { faller, stacks } = field;
  if (faller?.jewels[0] !== MAGIC || next.faller) return next;

  const colour = stacks[faller.column]!.at(-1);
  const marks = next.stacks.map(
    (stack) =>
      new Set([...stack.keys()].filter((height) => [MAGIC, colour].includes(stack[height]))),
  );
  return { ...next, marks };
}
