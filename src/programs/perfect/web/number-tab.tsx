import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { JobProgress, useWorker } from '../../../browser/workers/use-worker.tsx';
import { TextField } from '../../../browser/controls/fields.tsx';
import { useForm } from '../../../browser/state/form.ts';
import { LineChart } from '../../../browser/controls/line-chart.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { Share } from '../../../browser/controls/share.tsx';
import { formatCount } from '../../../core/format.ts';
import { about } from '../about.ts';
import { endingOf, type ClassifyResult } from '../engine/numbers/classify.ts';
import { formatLong } from '../wording/long-numbers.ts';
import { DivisorStack } from './divisor-stack.tsx';
import NumbersWorker from './numbers.worker.ts?worker&inline';
import type { Classifier } from './numbers.worker.ts';

const EXAMPLES = ['12', '28', '97', '220', '276', '945', '8128', '12496'];

export function NumberTab({ settings }: PageProps): JSX.Element {
  const form = useForm(about.name, 'number', settings, () => ({ number: '28' }));
  const { number } = form.values;
  const job = useWorker<Classifier>(NumbersWorker);
  const [result, setResult] = useState<ClassifyResult>();
  useEffect(() => {
    if (number.trim() === '') job.stop();
    else job.run((worker, report) => worker.classify(number, report), setResult);
  }, [number]);
  const problem = job.problem ?? form.problem;

  return (
    <div class="two-panes with-sidebar">
      <div class="stack">
        <section class="panel stack">
          <TextField label="A number" {...form.bind('number')} />
          <JobProgress label="Factoring" job={job} />
          {problem && <Notice>{problem}</Notice>}
        </section>
        {result && !job.problem && <DivisorStack {...result} />}
        {result && !job.problem && <Aliquot terms={result.aliquot} />}
      </div>
      <section class="panel stack">
        <p class="aside">
          Add up a number’s divisors, leaving out the number itself. It is perfect if they come to
          just that number, abundant if to more, and deficient if to less. Try one of these.
        </p>
        <div class="row">
          {EXAMPLES.map((example) => (
            <button key={example} onClick={() => form.set({ number: example })}>
              {formatCount(example)}
            </button>
          ))}
          <Share title={about.title} route={form.link} />
        </div>
      </section>
    </div>
  );
}

function Aliquot({ terms }: { terms: string[] }): JSX.Element {
  const values = terms.map(Number);
  const format = (term: number): string =>
    term.toLocaleString('en', { notation: term < 1e15 ? 'compact' : 'scientific' });
  return (
    <section class="panel stack">
      <h2>Its aliquot sequence</h2>
      <p class="prose">
        Each term is the sum of the divisors of the one before: {terms.map(formatLong).join(' → ')}.{' '}
        {endingOf(terms.map(BigInt))}
      </p>
      {values.length > 1 && (
        <LineChart
          label="The terms of the aliquot sequence"
          x={{ name: 'Step', values: [...values.keys()] }}
          y={{ range: [0, 1.1 * Math.max(...values)], format }}
          lines={[{ name: 'Term', values }]}
        />
      )}
    </section>
  );
}
