import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { JobProgress, useWorker } from '../../../browser/workers/use-worker.tsx';
import { Bar, Bars } from '../../../browser/controls/bars.tsx';
import { TextField } from '../../../browser/controls/fields.tsx';
import { useForm } from '../../../browser/state/form.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { Share } from '../../../browser/controls/share.tsx';
import { formatCount, formatDecimal, formatList } from '../../../core/format.ts';
import { about } from '../about.ts';
import { ITERATION_MARKS } from '../engine/search/compare.ts';
import { METHOD_NAMES, type MethodName } from '../engine/search/methods.ts';
import { CLASSIC_LIMIT } from '../engine/search/range-job.ts';
import RaceWorker from './race.worker.ts?worker&inline';
import type { Lane, Track } from './race.worker.ts';

const DESCRIPTIONS: Record<MethodName, string> = {
  naive: 'tries every number below n',
  half: 'stops at half of n',
  sqrt: 'stops at the square root, for divisors come in pairs',
  sieve: 'never divides: it adds each pair to its product',
};

export function Race({ settings }: PageProps): JSX.Element {
  const form = useForm(about.name, 'race', settings, () => ({ limit: String(CLASSIC_LIMIT) }));
  const job = useWorker<Track>(RaceWorker);
  const [lanes, setLanes] = useState<Lane[]>([]);

  function start(): void {
    setLanes([]);
    job.run(async (track, report) => {
      await track.lineUp(form.values.limit);
      for (;;) {
        const now = await track.takeTurns();
        const slowest = Math.min(...now.map(({ share }) => share));
        if (slowest === 1) return now;
        setLanes(now);
        report(slowest);
      }
    }, setLanes);
  }
  useEffect(start, [form.values.limit]);
  const problem = job.problem ?? form.problem;

  return (
    <div class="two-panes with-sidebar">
      <div class="stack">
        {problem && <Notice>{problem}</Notice>}
        {lanes.length > 0 && <Lanes lanes={lanes} isRunning={job.progress !== undefined} />}
      </div>
      <section class="panel stack">
        <TextField label="Search up to" {...form.bind('limit')} />
        <div class="row">
          <button class="primary" onClick={start}>
            Race again
          </button>
          <Share title={about.title} route={form.link} />
        </div>
        <JobProgress label="Racing" job={job} />
        {METHOD_NAMES.map((method) => (
          <p key={method} class="aside">
            <b>{method}</b> {DESCRIPTIONS[method]}.
          </p>
        ))}
      </section>
    </div>
  );
}

function Lanes({ lanes, isRunning }: { lanes: Lane[]; isRunning: boolean }): JSX.Element {
  const counts = [
    ...lanes.map(({ method, iterations }): [string, number] => [method, iterations]),
    ...ITERATION_MARKS.map((mark, place): [string, number] => [`Mark ${place + 1}`, mark]),
  ].sort(([, one], [, another]) => another - one);
  const skipped = METHOD_NAMES.filter((name) => !lanes.some(({ method }) => method === name));

  return (
    <section class="panel stack" aria-live="polite" aria-busy={isRunning}>
      <h2 class="prose">Found: {lanes.at(-1)!.perfect.join(', ') || 'none'}</h2>
      <table class="bars" aria-label="Time taken and distance run">
        <tbody>
          {lanes.map(({ method, share, milliseconds }) => (
            <tr key={method}>
              <th scope="row">{method}</th>
              <td>
                {share === 1 ? `done in ${formatDecimal(milliseconds, 0)} ms` : 'not there yet'}
              </td>
              <td>
                <Bar share={share} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {skipped.length > 0 && (
        <p class="aside">Skipped, as too slow to go so far: {formatList(skipped, 'and')}.</p>
      )}
      <h3>Inner loop iterations</h3>
      <Bars label="Inner loop iterations" rows={counts} most={counts[0]![1]} />
      <p class="aside">
        The classic assignment gives credit for each mark that a search up to{' '}
        {formatCount(CLASSIC_LIMIT)} stays under.
      </p>
    </section>
  );
}
