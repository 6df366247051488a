import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { Choice, TextField } from '../../../browser/controls/fields.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { linkTo, useAddress } from '../../../browser/state/route.ts';
import { Share } from '../../../browser/controls/share.tsx';
import { LINK_VERSION } from '../../../core/packing.ts';
import { about } from '../about.ts';
import { ALPHABET_NAMES, parseAlphabet, type AlphabetName } from '../engine/alphabet.ts';
import { parseCipher } from '../engine/encrypt.ts';
import { inverse, wrap } from '../engine/shift.ts';
import { shiftQuickly } from '../engine/stream-shifter.ts';
import { linkToSecret } from './links.ts';
import { MAX_LENGTH, Message, TOO_LONG } from './message.tsx';
import { Wheel } from './wheel.tsx';

const ALPHABETS = [
  ['ascii', 'Space to ~'],
  ['letters', 'A to Z'],
  ['rot47', '! to ~'],
] as const;
/** More than fits in the line above the wheel. */
const FOLLOWING_LENGTH = 100;

/** The side that was typed last. The other follows it. */
interface Typed {
  side: 'plain' | 'secret';
  text: string;
}

/** It outlasts a look at another tab, but is kept out of the address, which may be sent on. */
let lastTyped: Typed = { side: 'plain', text: 'Meet me at noon' };

/** With a challenge, it opens on that ciphertext and an unturned wheel. */
export function ShiftTab({ settings, challenge }: PageProps & { challenge?: string }): JSX.Element {
  const isChallenge = challenge !== undefined;
  const [typed, setTyped] = useState<Typed>(
    isChallenge ? { side: 'secret', text: challenge } : lastTyped,
  );
  const [alphabet, setAlphabet] = useState(
    ALPHABET_NAMES.find((name) => name === settings.get('alphabet')) ?? 'ascii',
  );
  const [offset, setOffset] = useState(settings.get('offset') ?? (isChallenge ? '0' : '3'));
  const [key, setKey] = useState(settings.get('key') ?? '');
  if (!isChallenge) lastTyped = typed;

  const link = linkTo(about.name, { v: LINK_VERSION, alphabet, offset, ...(key && { key }) });
  useAddress(isChallenge ? undefined : link, linkTo(about.name));

  const { value: cipher, problem } = attempt(() =>
    parseCipher(key ? { alphabet, key } : { alphabet, offset }),
  );
  const ring = parseAlphabet({ alphabet }, alphabet).rings[0]!;
  const isPlain = typed.side === 'plain';
  const fits = typed.text.length <= MAX_LENGTH;
  const other = cipher && fits ? shiftQuickly(typed.text, isPlain ? cipher : inverse(cipher)) : '';
  const [plain, secret] = isPlain ? [typed.text, other] : [other, typed.text];

  return (
    <div class="two-panes">
      <section class="panel stack" aria-label="Messages">
        {isChallenge && (
          <>
            <h2>Can you read this? Turn the wheel until it makes sense.</h2>
            <p class="aside">If no turn does, the sender used another alphabet, or a key.</p>
          </>
        )}
        <Message
          label="Message"
          value={plain}
          onChange={(text) => setTyped({ side: 'plain', text })}
        />
        <Message
          label="Secret"
          value={secret}
          onChange={(text) => setTyped({ side: 'secret', text })}
        />
        {!fits && <Notice>{TOO_LONG}</Notice>}
        <div class="row">
          <button
            disabled={!secret || !fits}
            onClick={() => (location.hash = linkToSecret('crack', secret))}
          >
            {isChallenge ? 'Give up, and crack it' : 'Crack it'}
          </button>
          <Share
            label="Send as a challenge"
            title="Secret message"
            disabled={!other || secret === plain}
            route={() => linkToSecret('challenge', secret)}
          />
        </div>
      </section>
      <section class="stack" aria-label="Cipher">
        <p class="following mono" aria-hidden="true">
          {other.slice(0, FOLLOWING_LENGTH)}
        </p>
        <Wheel
          ring={ring}
          offset={wrap(cipher?.offsets[0] ?? 0n, ring.length)}
          onChange={(turned) => {
            setOffset(String(turned));
            setKey('');
          }}
        />
        <div class="fields">
          <Choice
            label="Alphabet"
            options={ALPHABETS}
            value={alphabet}
            onChange={(name) => setAlphabet(name as AlphabetName)}
          />
          <TextField label="Offset" value={offset} onChange={setOffset} />
          <TextField label="Or a Vigenère key" value={key} onChange={setKey} />
        </div>
        {problem && <Notice>{problem}</Notice>}
      </section>
    </div>
  );
}
