/** A design while it is being edited, when its names may still be empty or the same. */
import * as v from 'valibot';
import { SavedOrLinked } from '../../../../browser/state/saved-or-linked.ts';
import { InputError } from '../../../../core/errors.ts';
import { quote } from '../../../../core/format.ts';
import { pack, unpackIfGiven } from '../../../../core/packing.ts';
import type { State, StateMachine } from '../../engine/files/state-machine.ts';
import { fileOf, parseStrategyFile } from '../../engine/files/strategy-file.ts';
import { MOVES } from '../../engine/game.ts';

export const MOST_STATES = 40;

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const STATE = v.object({
  name: v.string(),
  move: v.union([v.picklist(MOVES), v.pipe(v.number(), v.minValue(0), v.maxValue(1))]),
  onDeal: COUNT,
  onSteal: COUNT,
});
const DESIGN = v.pipe(
  v.object({
    name: v.string(),
    start: COUNT,
    states: v.pipe(v.array(STATE), v.maxLength(MOST_STATES)),
    stealLast: COUNT,
  }),
  v.check(({ start, states }) =>
    [start, ...states.flatMap(({ onDeal, onSteal }) => [onDeal, onSteal])].every(
      (place) => place < states.length,
    ),
  ),
);

const SULKER: StateMachine = {
  name: 'Sulker',
  start: 0,
  states: [
    { name: 'friendly', move: 'deal', onDeal: 0, onSteal: 1 },
    { name: 'sulking', move: 'steal', onDeal: 0, onSteal: 1 },
  ],
  stealLast: 0,
};

const LINKED_DRAFT = v.object({ version: v.literal(1), design: DESIGN });

export const draft = new SavedOrLinked<{ design: StateMachine }>({
  name: 'steal-or-deal/strategy',
  schema: v.object({ design: DESIGN }),
  example: () => ({ design: SULKER }),
  toLink: ({ design }) => ({ strategy: pack({ version: 1, design }) }),
  fromLink: (settings) => unpackIfGiven(settings.get('strategy'), LINKED_DRAFT),
});

export function withNewState(design: StateMachine): StateMachine {
  const place = design.states.length;
  let number = place + 1;
  while (design.states.some(({ name }) => name === `state ${number}`)) number++;
  const state: State = { name: `state ${number}`, move: 'deal', onDeal: place, onSteal: place };
  return { ...design, states: [...design.states, state] };
}

/** The arrows that led to it lead to the start instead. */
export function withoutState(design: StateMachine, gone: number): StateMachine {
  const shifted = (place: number): number => (place > gone ? place - 1 : place);
  const start = design.start === gone ? 0 : shifted(design.start);
  const moved = (place: number): number => (place === gone ? start : shifted(place));
  const states = design.states
    .filter((_, place) => place !== gone)
    .map((state) => ({ ...state, onDeal: moved(state.onDeal), onSteal: moved(state.onSteal) }));
  return { ...design, start, states };
}

export function unreachedStates({ start, states }: StateMachine): State[] {
  const reached = new Set([start]);
  for (const place of reached) reached.add(states[place]!.onDeal).add(states[place]!.onSteal);
  return states.filter((_, place) => !reached.has(place));
}

/** The text of its file, which is sure to open again. */
export function formatDraft(design: StateMachine): string {
  const names = design.states.map(({ name }) => name.trim());
  if (!design.name.trim() || names.includes(''))
    throw new InputError('Give the strategy and every state a name.');
  const twice = names.find((name, place) => names.indexOf(name) !== place);
  if (twice) throw new InputError(`Two states are called ${quote(twice)}. Rename one.`);
  const file = fileOf(parseStrategyFile(JSON.stringify(fileOf(design))));
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function parseDraft(text: string, ignored: Set<string>): StateMachine {
  const design = parseStrategyFile(text, ignored);
  if (design.states.length <= MOST_STATES) return design;
  throw new InputError(
    `The editor holds ${MOST_STATES} states. A larger file can still join the tournament.`,
  );
}
