/** The games played by hand. Each set of rules has a tally of its own. */
import { drawSeed } from '../../../browser/seed.ts';
import { Form } from '../../../browser/state/form.ts';
import { CLASSIC_FIELDS } from './rules-fields.tsx';

type RulesFields = typeof CLASSIC_FIELDS;

const NO_GAME = { pick: '', revealed: '' };

export const playForm = new Form({
  name: 'monty-hall/play',
  noun: 'scorecard',
  example: (seed) => ({
    ...CLASSIC_FIELDS,
    seed,
    moves: '',
    /** The first pick while the offer stands, and whether the last game's doors are still open. */
    ...NO_GAME,
    /** The seed and the moves under other rules, as a query string. They stay out of links. */
    others: '',
  }),
  links: ({ toLink }) => ({ toLink: (values) => toLink({ ...values, others: '' }) }),
});

export function newTally(): void {
  if (!playForm.value.moves) return;
  playForm.replace('A new tally is started.', { seed: String(drawSeed()), moves: '', ...NO_GAME });
}

/** Puts the present tally aside, and takes up the one for the new rules. */
export function changeRules(changes: Partial<RulesFields>): void {
  playForm.update((before) => {
    const after = { ...before, ...changes };
    if (keyOf(after) === keyOf(before)) return after;
    const others = new URLSearchParams(before.others);
    if (before.moves) others.set(keyOf(before), `${before.seed} ${before.moves}`);
    const [seed = String(drawSeed()), moves = ''] = others.get(keyOf(after))?.split(' ') ?? [];
    others.delete(keyOf(after));
    return { ...after, seed, moves, ...NO_GAME, others: others.toString() };
  });
}

function keyOf({ host, doors, opened }: RulesFields): string {
  return [host, doors, opened].map((text) => text.trim()).join(' ');
}
