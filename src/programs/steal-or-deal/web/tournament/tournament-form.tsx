import type { JSX } from 'preact';
import { Check, Choice, TextField } from '../../../../browser/controls/fields.tsx';
import { Form } from '../../../../browser/state/form.ts';
import type { Field } from '../../engine/roster.ts';
import { PAYOFFS_OF_1980 } from '../../engine/tournament/tournament.ts';
import { MatchSliders, PAYOFFS } from '../match-sliders.tsx';

const WHO_PLAYS = [
  ['classic', 'The classics and the class'],
  ['class', 'The class alone'],
  ['1980-alone', 'Axelrod’s tournament of 1980'],
  ['axelrod-1980', '1980 and the class'],
  ['both', 'The classics, 1980 and the class'],
] as const;

const TERMS_OF_1980 = { payoffs: PAYOFFS_OF_1980, rounds: '200', selfPlay: 'yes' };

export const form = new Form({
  name: 'steal-or-deal/tournament',
  noun: 'tournament',
  example: (seed) => ({
    noise: '0',
    rounds: '200',
    endChance: '',
    payoffs: PAYOFFS.show,
    repetitions: '1',
    field: 'classic',
    selfPlay: '',
    seed,
  }),
  links: (plain) => ({
    fromLink(settings) {
      const isBare1980 = is1980(settings.get('field') ?? '') && !settings.has('payoffs');
      const terms = isBare1980 ? Object.entries(TERMS_OF_1980) : [];
      return plain.fromLink(new URLSearchParams([...terms, ...settings]));
    },
  }),
});

function is1980(whoPlays: string): boolean {
  return whoPlays === '1980-alone' || whoPlays === 'axelrod-1980';
}

export function fieldFor(whoPlays: string): Field {
  return is1980(whoPlays) ? 'axelrod-1980' : whoPlays === 'both' ? 'all' : 'classic';
}

function chooseWhoPlays(field: string): void {
  if (is1980(field) === is1980(form.value.field)) form.set({ field });
  else if (is1980(field)) {
    form.replace('The settings are now those of 1980.', {
      field,
      ...TERMS_OF_1980,
      noise: '0',
      endChance: '',
      repetitions: '20',
    });
  } else {
    // These two are folded away, and would change the next ranking unseen.
    form.replace('Each pair now plays once, with no self-play.', {
      field,
      selfPlay: '',
      repetitions: '1',
    });
  }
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
