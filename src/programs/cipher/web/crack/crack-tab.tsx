import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyButton } from '../../../../browser/controls/copy-button.tsx';
import { Check, Choice, TextArea, TextField } from '../../../../browser/controls/fields.tsx';
import { Notice } from '../../../../browser/controls/notice.tsx';
import { Share } from '../../../../browser/controls/share.tsx';
import { Form } from '../../../../browser/state/form.ts';
import type { View } from '../../../../browser/state/view.tsx';
import { WorkerCaller, settled } from '../../../../browser/workers/in-worker.ts';
import { TaskProgress, TaskResult } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { InputError } from '../../../../core/errors.ts';
import { pack } from '../../../../core/packing.ts';
import { about } from '../../about.ts';
import type { Reading } from '../../engine/crack/crack.ts';
import type { Language } from '../../engine/language/model-format.ts';
import {
  LANGUAGE_NAMES,
  curlyQuoteWarning,
  describeCipher,
  formatConfidence,
  remarksOn,
} from '../../wording/remarks.ts';
import type { Cracked, Cracking } from './crack.worker.ts';
import CrackWorker from './crack.worker.ts?worker&inline';
import { Frequencies } from './frequencies.tsx';
import { readSecret } from '../links.ts';
import { MAX_LENGTH, TOO_LONG, withEndsShown } from '../message.tsx';

const EXAMPLE = 'Aol ayhpu slhclz ha zlclu, zv tlla tl uvyao vm aol zahapvu.';
const LANGUAGE_CHOICES = [['', 'Any'] as const, ...Object.entries(LANGUAGE_NAMES)];
const PREVIEW_LENGTH = 60;

export const crackForm = new Form(
  'cipher/crack',
  () => ({ language: '', crib: '', vigenere: '', secret: EXAMPLE }),
  ({ toLink, fromLink }) => ({
    toLink: (values) => ({ ...toLink(values), secret: pack(values.secret) }),
    fromLink(settings, own) {
      const linked = fromLink(settings, own);
      return linked && { ...linked, secret: readSecret(settings) ?? own.secret };
    },
  }),
);

const cracker = new WorkerCaller<Cracking>(CrackWorker);
const cracking = new Task<typeof crackForm.value, Cracked>(async (input, context) => {
  const { secret, language, crib, vigenere } = input;
  if (secret.length > MAX_LENGTH) throw new InputError(TOO_LONG);
  await settled(context.signal);
  const options = {
    language: (language || undefined) as Language | undefined,
    crib,
    vigenere: Boolean(vigenere),
  };
  return cracker.call(context, (api) => api.crack(secret, options));
});

export const crackView: View = { Component: CrackTab, keeps: [crackForm] };

function CrackTab(): JSX.Element {
  const form = crackForm;
  const status = cracking.follow(form.value);
  const warning = curlyQuoteWarning(form.value.secret);

  return (
    <div class="two-panes cracking">
      <section class="panel stack" aria-label="Secret and settings">
        <TextArea label="Secret" class="mono" rows={6} {...form.bind('secret')} />
        {warning && <Notice>{warning}</Notice>}
        <div class="fields">
          <Choice label="Language" options={LANGUAGE_CHOICES} {...form.bind('language')} />
          <TextField label="A word you expect" {...form.bind('crib')} />
        </div>
        <div class="row heading">
          <Check label="It has a Vigenère key" {...form.tick('vigenere')} />
          <Share title={about.title} />
        </div>
      </section>
      <section class="stack" aria-label="Readings">
        <TaskProgress label="Cracking" task={cracking} status={status} />
        <TaskResult status={status}>{(cracked) => <Readings cracked={cracked} />}</TaskResult>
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
