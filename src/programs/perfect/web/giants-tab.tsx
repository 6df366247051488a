import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../browser/controls/notice.tsx';
import { linkTo } from '../../../browser/state/route.ts';
import { useJob } from '../../../browser/workers/use-job.ts';
import { formatCount, plural } from '../../../core/format.ts';
import { about } from '../about.ts';
import { COUNTS, firstJob, type FirstOptions, type FirstResult } from '../engine/numbers/first.ts';
import { formatLong } from '../wording/long-numbers.ts';
import GiantsWorker from './giants.worker.ts?worker&inline';

const AT_FIRST = 8;

/** What the longest search found, so that a look at one of its numbers does not lose the list. */
let furthest: (FirstResult & { tried: number }) | undefined;

export function Giants(): JSX.Element {
  const [options, setOptions] = useState<FirstOptions>({ count: AT_FIRST });
  const job = useJob(GiantsWorker, firstJob, options);
  const isRunning = job.progress !== undefined;
  if (job.partial && job.partial.tried > (furthest?.tried ?? 0)) furthest = job.partial;
  const { perfect = [], tried = 1 } = (isRunning ? job.partial : furthest) ?? {};

  return (
    <div class="stack">
      <section class="felt stack">
        <h2>
          If 2<sup>p</sup> − 1 is prime, then{' '}
          <span class="formula">
            2<sup>p − 1</sup> × (2<sup>p</sup> − 1)
          </span>{' '}
          is perfect
        </h2>
        <p class="prose">
          Euclid proved it, and Euler proved that every even perfect number has this form. The
          Lucas–Lehmer test tells which exponents p give a prime.
        </p>
        <button
          class="primary"
          onClick={() => (isRunning ? job.stop() : setOptions({ count: COUNTS.max }))}
        >
          {isRunning ? 'Stop' : 'Find larger ones'}
        </button>
        <p>
          <b aria-live="polite">{plural(perfect.length, 'perfect number')}</b> with p up to{' '}
          {formatCount(tried)}
        </p>
      </section>
      {job.problem && <Notice>{job.problem}</Notice>}
      <ol class="panel giants" reversed>
        {perfect.toReversed().map(({ exponent, digits, value }) => (
          <li key={exponent}>
            <b>
              2<sup>{exponent - 1}</sup> × (2<sup>{exponent}</sup> − 1)
            </b>
            <a href={linkTo(about.name, { tab: 'number', number: value })}>{formatLong(value)}</a>
            <span class="aside">{plural(digits, 'digit')}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
