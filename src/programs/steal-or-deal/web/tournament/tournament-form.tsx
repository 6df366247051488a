import type { JSX } from 'preact';
import { Check, Choice, TextField } from '../../../../browser/controls/fields.tsx';
import { Form } from '../../../../browser/state/form.ts';
import { undoable } from '../../../../browser/state/undo.ts';
import type { Field } from '../../engine/roster.ts';
import { PAYOFFS_OF_1980 } from '../../engine/tournament/tournament.ts';
import { MatchSliders, PAYOFFS } from '../match-sliders.tsx';

/** In a link, `all` is the classic strategies, which is all that the first release had. */
const WHO_PLAYS = [
  ['all', 'The classics and the class'],
  ['class', 'The class alone'],
  ['axelrod-1980', 'Axelrod’s tournament of 1980'],
  ['both', 'The classics, 1980 and the class'],
] as const;

const TERMS_OF_1980 = { payoffs: PAYOFFS_OF_1980, rounds: '200', selfPlay: 'yes' };

export const form = new Form(
  'steal-or-deal/tournament',
  (seed) => ({
    noise: '0',
    rounds: '200',
    endChance: '',
    payoffs: PAYOFFS.show,
    repetitions: '1',
    field: 'all',
    selfPlay: '',
    seed,
  }),
  (plain) => ({
    fromLink(settings, own) {
      const isBare1980 = settings.get('field') === 'axelrod-1980' && !settings.has('payoffs');
      const terms = isBare1980 ? Object.entries(TERMS_OF_1980) : [];
      return plain.fromLink(new URLSearchParams([...terms, ...settings]), own);
    },
  }),
);

export function fieldFor(whoPlays: string): Field {
  return whoPlays === 'axelrod-1980' ? whoPlays : whoPlays === 'both' ? 'all' : 'classic';
}

function chooseWhoPlays(field: string): void {
  if (field !== 'axelrod-1980') return form.set({ field });
  undoable('The settings are now those of 1980.', () =>
    form.set({ field, ...TERMS_OF_1980, noise: '0', endChance: '', repetitions: '20' }),
  );
}

export function TournamentFields(): JSX.Element {
  return (
    <>
      <Choice
        label="Who plays"
        options={WHO_PLAYS}
        value={form.value.field}
        onChange={chooseWhoPlays}
      />
      <MatchSliders form={form} />
      <details>
        <summary>More settings</summary>
        <div class="fields">
          <TextField label="Repetitions" {...form.bind('repetitions')} />
          <TextField label="Seed" {...form.bind('seed')} />
          <TextField
            label="End chance, each move"
            placeholder="Such as 2%"
            {...form.bind('endChance')}
          />
          <Check label="Count self-play" {...form.tick('selfPlay')} />
        </div>
      </details>
    </>
  );
}
