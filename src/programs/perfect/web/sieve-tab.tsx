import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Slider } from '../../../browser/controls/fields.tsx';
import { useForm } from '../../../browser/state/form.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { readWholeNumber } from '../../../core/parse.ts';
import { about } from '../about.ts';
import { kindOf } from '../engine/kinds.ts';
import { pairsUpTo, sumsAfter, type Pair } from '../engine/search/sieve-steps.ts';

const LIMIT = 100;
const PAIRS = pairsUpTo(LIMIT);
const MILLISECONDS_A_STEP = 250;

export function Sieve({ settings }: PageProps): JSX.Element {
  const form = useForm(about.name, 'sieve', settings, () => ({ step: '0' }));
  const step = Math.min(Number(readWholeNumber(form.values.step) ?? 0), PAIRS.length);
  const setStep = (next: number): void => form.set({ step: String(next) });
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isDone = step === PAIRS.length;
  const isPlaying = wantsToPlay && !isDone;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => setStep(step + 1), MILLISECONDS_A_STEP);
    return () => clearTimeout(timer);
  }, [step, isPlaying]);

  function toggle(): void {
    if (isDone) setStep(0);
    setWantsToPlay(!isPlaying);
  }
  const pair = isDone ? undefined : PAIRS[step - 1];

  return (
    <div class="two-panes with-sidebar">
      <section class="panel stack">
        {form.problem && <Notice>{form.problem}</Notice>}
        <h2 aria-live={isPlaying ? 'off' : 'polite'}>
          {isDone ? `All ${LIMIT} sums in ${PAIRS.length} steps` : commentOn(pair)}
        </h2>
        <div class="row">
          <button class="primary" onClick={toggle}>
            {isPlaying ? 'Pause' : 'Play'}
          </button>
          <button onClick={() => setStep(isDone ? 0 : step + 1)}>Step</button>
        </div>
        <ol class="sieve">
          {sumsAfter(PAIRS.slice(0, step), LIMIT).map((sum, place) => (
            <li
              key={place}
              class={isDone ? `is-${kindOf(place + 1, sum)}` : undefined}
              aria-current={pair !== undefined && place + 1 === pair.small * pair.large}
            >
              <b>{place + 1}</b> {sum}
            </li>
          ))}
        </ol>
      </section>
      <section class="panel stack">
        <p class="aside">
          Under each number is the sum of the divisors found so far. The sieve multiplies a pair of
          numbers, and adds them both to their product. At the end, perfect numbers turn gold and
          abundant ones green.
        </p>
        <Slider
          label="Steps taken"
          min={0}
          max={PAIRS.length}
          value={String(step)}
          onChange={(value) => setStep(Number(value))}
        />
      </section>
    </div>
  );
}

function commentOn(pair?: Pair): string {
  if (!pair) return '1 divides every number';
  const { small, large } = pair;
  const gain = small === large ? small : `${small} + ${large}`;
  return `${small} × ${large} = ${small * large}, so add ${gain}`;
}
