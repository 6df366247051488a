import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, emptyField } from './field.ts';

const jewel = fc.constantFrom('S', 'T', 'V');
const action = fc.oneof(
  { weight: 6, arbitrary: fc.constant({ kind: 'tick' }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('left', 'right', 'rotate') }) },
  fc.record({
    kind: fc.constant('enter'),
    column: fc.nat(3),
    jewels: fc.tuple(jewel, jewel, jewel),
  }),
);

const jewelsIn = ({ stacks, faller }) => [...stacks.flat(), ...(faller?.jewels ?? [])];
const marked = ({ stacks, marks }) =>
  stacks.flatMap((stack, column) => stack.filter((_, height) => marks?.[column].has(height)));

test('no jewel is made but by a faller, or lost but by a match', () => {
  let vanishedInAll = 0;
  fc.assert(
    fc.property(fc.array(action, { minLength: 200, maxLength: 300 }), (actions) => {
      let field = emptyField(6, 4);
      for (const done of actions) {
        const next = act(field, done);
        const entered = !field.faller && next.faller ? done.jewels : [];
        const vanished = done.kind === 'tick' ? marked(field) : [];
        expect([...jewelsIn(next), ...vanished].sort()).toEqual(
          [...jewelsIn(field), ...entered].sort(),
        );
        vanishedInAll += vanished.length;
        field = next;
      }
    }),
  );
  expect(vanishedInAll).toBeGreaterThan(500);
});
