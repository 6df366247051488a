import type { JSX } from 'preact';
import { attempt } from '../../../browser/attempt.ts';
import { Choice, TextField } from '../../../browser/controls/fields.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import { Share } from '../../../browser/controls/share.tsx';
import { goToTab, linkTo } from '../../../browser/state/route.ts';
import { undoable } from '../../../browser/state/undo.ts';
import type { View } from '../../../browser/state/view.tsx';
import { about } from '../about.ts';
import { ALPHABET_NAMES, parseAlphabet } from '../engine/alphabet.ts';
import { parseShift } from '../engine/encrypt.ts';
import { inverse, wrap } from '../engine/shift.ts';
import { shiftQuickly } from '../engine/stream-shifter.ts';
import { crackForm } from './crack-tab.tsx';
import { challengeSettings } from './links.ts';
import { MAX_LENGTH, Message, TOO_LONG } from './message.tsx';
import { shiftForm } from './shift-form.ts';
import { Wheel } from './wheel.tsx';

const ALPHABETS = [
  ['ascii', 'Space to ~'],
  ['letters', 'A to Z'],
  ['rot47', '! to ~'],
] as const;
/** More than fits in the line above the wheel. */
const FOLLOWING_LENGTH = 100;

export const shiftView: View = { Component: ShiftTab, keeps: [shiftForm] };

function ShiftTab(): JSX.Element {
  const { offset, key, side, text, challenge } = shiftForm.value;
  const alphabet = ALPHABET_NAMES.find((name) => name === shiftForm.value.alphabet) ?? 'ascii';
  const { value: cipher, problem } = attempt(() =>
    parseShift(key ? { alphabet, key } : { alphabet, offset }),
  );
  const ring = parseAlphabet({ alphabet }, alphabet).rings[0]!;
  const isPlain = side === 'plain';
  const fits = text.length <= MAX_LENGTH;
  const other = cipher && fits ? shiftQuickly(text, isPlain ? cipher : inverse(cipher)) : '';
  const [plain, secret] = isPlain ? [text, other] : [other, text];

  const typeIn = (box: string) => (typed: string) => {
    const type = (): void => shiftForm.set({ side: box, text: typed, challenge: '' });
    if (challenge) undoable('Your typing replaced the challenge.', type);
    else type();
  };
  function crackIt(): void {
    const replace = (): void => crackForm.set({ secret });
    if (crackForm.hasOwnWork || crackForm.isLinked)
      undoable('The text to crack was replaced.', replace);
    else replace();
    goToTab('crack');
  }

  return (
    <div class="two-panes">
      <section class="panel stack" aria-label="Messages">
        {challenge && (
          <>
            <h2>Can you read this? Turn the wheel until it makes sense.</h2>
            <p class="aside">If no turn does, the sender used another alphabet, or a key.</p>
          </>
        )}
        <Message label="Message" value={plain} onChange={typeIn('plain')} />
        <Message label="Secret" value={secret} onChange={typeIn('secret')} />
        {!fits && <Notice>{TOO_LONG}</Notice>}
        <div class="row">
          <button disabled={!secret || !fits} onClick={crackIt}>
            {challenge ? 'Give up, and crack it' : 'Crack it'}
          </button>
          <Share
            label="Send as a challenge"
            title="Secret message"
            disabled={!other || secret === plain}
            route={() => linkTo(about.name, challengeSettings(secret))}
          />
          <Share title={about.title} />
        </div>
      </section>
      <section class="stack" aria-label="Cipher">
        <p class="following mono" aria-hidden="true">
          {other.slice(0, FOLLOWING_LENGTH)}
        </p>
        <Wheel
          ring={ring}
          offset={wrap(cipher?.offsets[0] ?? 0n, ring.length)}
          disabled={key !== ''}
          onChange={(turned) => shiftForm.set({ offset: String(turned) })}
        />
        <div class="fields">
          <Choice label="Alphabet" options={ALPHABETS} {...shiftForm.bind('alphabet')} />
          <TextField label="Offset" {...shiftForm.bind('offset')} />
          <TextField label="Or a Vigenère key" {...shiftForm.bind('key')} />
        </div>
        {key && (
          <p class="aside">The wheel shows the key’s first letter. Clear the key to turn it.</p>
        )}
        {problem && <Notice>{problem}</Notice>}
      </section>
    </div>
  );
}
