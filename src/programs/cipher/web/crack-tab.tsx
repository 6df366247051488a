import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useWorker } from '../../../browser/workers/use-worker.tsx';
import { CopyButton } from '../../../browser/controls/copy-button.tsx';
import { Check, Choice, TextArea, TextField } from '../../../browser/controls/fields.tsx';
import { useForm } from '../../../browser/state/form.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { about } from '../about.ts';
import type { Reading } from '../engine/crack/crack.ts';
import type { Language } from '../engine/language/model-format.ts';
import {
  LANGUAGE_NAMES,
  curlyQuoteWarning,
  describeCipher,
  formatConfidence,
  remarksOn,
} from '../wording/remarks.ts';
import type { Cracked, Cracking } from './crack.worker.ts';
import CrackWorker from './crack.worker.ts?worker&inline';
import { Frequencies } from './frequencies.tsx';
import { packSecret } from './links.ts';
import { MAX_LENGTH, TOO_LONG, withEndsShown } from './message.tsx';

const EXAMPLE = 'Aol ayhpu slhclz ha zlclu, zv tlla tl uvyao vm aol zahapvu.';
const LANGUAGE_CHOICES = [['', 'Any'] as const, ...Object.entries(LANGUAGE_NAMES)];
/** Starting the worker again costs more than a crack, so typing must pause first. */
const TYPING_PAUSE = 150;
const PREVIEW_LENGTH = 60;

const NO_CLUES = { language: '', crib: '', vigenere: '' };

/** It outlasts a look at the other tab. */
let lastSecret = EXAMPLE;

export function CrackTab({ settings, linked }: PageProps & { linked?: string }): JSX.Element {
  const [secret, setSecret] = useState(linked ?? lastSecret);
  lastSecret = secret;
  const carried = useMemo(() => packSecret(secret), [secret]);
  const form = useForm(about.name, 'crack', settings, () => NO_CLUES, carried);
  const { language, crib } = form.values;
  const vigenere = Boolean(form.values.vigenere);
  const [cracked, setCracked] = useState<Cracked>();
  const worker = useWorker<Cracking>(CrackWorker);
  const warning = curlyQuoteWarning(secret);

  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (secret.length > MAX_LENGTH) return worker.stop(TOO_LONG);
      const options = { language: (language || undefined) as Language | undefined, crib, vigenere };
      worker.run((api) => api.crack(secret, options), setCracked);
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [secret, language, crib, vigenere]);

  return (
    <div class="two-panes cracking">
      <section class="panel stack" aria-label="Secret and settings">
        <TextArea label="Secret" class="mono" rows={6} value={secret} onChange={setSecret} />
        {warning && <Notice>{warning}</Notice>}
        <div class="fields">
          <Choice label="Language" options={LANGUAGE_CHOICES} {...form.bind('language')} />
          <TextField label="A word you expect" {...form.bind('crib')} />
        </div>
        <Check label="It has a Vigenère key" {...form.tick('vigenere')} />
      </section>
      <section class="stack" aria-label="Readings">
        {worker.problem ? (
          <Notice>{worker.problem}</Notice>
        ) : (
          cracked && <Readings cracked={cracked} />
        )}
      </section>
    </div>
  );
}

function Readings({ cracked }: { cracked: Cracked }): JSX.Element {
  const { readings, secret } = cracked;
  const best = readings[0]!;
  const [picked, setPicked] = useState<Reading>();
  const charted = picked && readings.includes(picked) ? picked : best;
  return (
    <>
      <div class="panel stack" role="status">
        <h2>The best reading</h2>
        <p class="best mono" tabIndex={0}>
          {withEndsShown(best.text)}
        </p>
        <p class="aside">
          {formatConfidence(best)} sure: {LANGUAGE_NAMES[best.language]}, {describeCipher(best)}.{' '}
          {remarksOn(readings, secret).join(' ')}
        </p>
        <div class="row">
          <CopyButton text={best.text} label="Copy it" />
        </div>
      </div>
      <Frequencies cracked={cracked} reading={charted} />
      <h2>Every reading</h2>
      <ol class="readings">
        {readings.map((reading, rank) => (
          <li key={rank}>
            <button aria-pressed={reading === charted} onClick={() => setPicked(reading)}>
              <span class="mono">{withEndsShown(reading.text.slice(0, PREVIEW_LENGTH))}</span>
              <span class="aside">
                {describeCipher(reading)}, {formatConfidence(reading)}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
