import { Form } from '../../../../browser/state/form.ts';
import { goToTab } from '../../../../browser/state/route.ts';
import { pack } from '../../../../core/packing.ts';
import { formatGuesses, parseGuesses, type Guesses } from '../../engine/by-hand/guesses.ts';
import { handOver } from '../hand-over.ts';
import { DEFAULT_SETTINGS } from '../key/cipher-settings.ts';
import { BY_HAND, challengeSettings, readSecret } from '../links.ts';

const MOST_UNDO_STEPS = 200;

const EXAMPLE =
  'Jtk jnkmvsnk zv sgrkn jtk jtznr vjugk cnup jtk dkxx. Pkkj pk jtknk mj vkokg, ' +
  'mgr jkxx gu ugk jtmj ius tmok vkkg jtzv xkjjkn, cun jtknk mnk ujtknv dtu dusxr cuxxud ius.';

/** `history` has a line for the guesses before each change. `method` is empty until one is chosen. */
const NO_WORK = {
  ...DEFAULT_SETTINGS,
  alphabet: 'letters',
  offset: '0',
  method: '',
  guesses: '',
  history: '',
  keyHintCount: '',
  keyHint: '',
};

export const byHandForm = new Form(
  'cipher/by-hand',
  () => ({ secret: EXAMPLE, language: 'en', ...NO_WORK }),
  ({ toLink, fromLink }) => ({
    // The address is a challenge's link. Only Share gives the work away.
    toAddress: ({ secret, language }) => ({
      ...challengeSettings(secret, BY_HAND),
      ...(language !== 'en' && { language }),
    }),
    toLink: (values) => ({ ...toLink({ ...values, history: '' }), secret: pack(values.secret) }),
    fromLink(settings, own) {
      const linked = fromLink(settings, own);
      return linked && { ...linked, secret: readSecret(settings) ?? own.secret };
    },
  }),
);

export function openByHand(secret: string): void {
  if (secret === byHandForm.value.secret) goToTab(BY_HAND);
  else handOver(BY_HAND, byHandForm, { secret, ...NO_WORK }, 'Your work by hand was replaced.');
}

/** The guesses may suit the new text too, but no hint vouches for them any more. */
export function changeSecret(secret: string): void {
  const { guesses, history } = byHandForm.value;
  byHandForm.set({
    secret,
    guesses: guesses.toLowerCase(),
    history: history.toLowerCase(),
    keyHintCount: '',
    keyHint: '',
  });
}

export function changeGuesses(change: (guesses: Guesses) => Guesses): void {
  byHandForm.update((values) => {
    const guesses = formatGuesses(change(parseGuesses(values.guesses)));
    if (guesses === values.guesses) return values;
    const steps = [...stepsOf(values.history), values.guesses].slice(-MOST_UNDO_STEPS);
    return { ...values, guesses, history: historyOf(steps) };
  });
}

export function undoGuess(): void {
  byHandForm.update((values) => {
    const steps = stepsOf(values.history);
    return { ...values, guesses: steps.pop() ?? values.guesses, history: historyOf(steps) };
  });
}

const stepsOf = (history: string): string[] => history.split('\n').slice(0, -1);
const historyOf = (steps: string[]): string => steps.map((step) => `${step}\n`).join('');
