import type { JSX } from 'preact';
import { attempt } from '../../../browser/attempt.ts';
import { useForm } from '../../../browser/state/form.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { Share } from '../../../browser/controls/share.tsx';
import { about } from '../about.ts';
import { chanceOf, chanceOfWinning, listCases } from '../engine/cases.ts';
import { odds } from '../engine/odds.ts';
import { HOSTS, HOST_NAMES, parseRules, type HostName, type Rules } from '../engine/rules.ts';
import { CaseList } from './case-list.tsx';
import { CLASSIC_FIELDS, RulesFields } from './rules-fields.tsx';

type Row = [name: string, ...fractions: string[]];

export function Hosts({ settings }: PageProps): JSX.Element {
  const form = useForm(about.name, 'hosts', settings, () => ({ ...CLASSIC_FIELDS, host: 'lazy' }));
  const { value: rules, problem = form.problem } = attempt(() => parseRules(form.values));
  return (
    <div class="stack">
      {problem && <Notice>{problem}</Notice>}
      <div class="two-panes with-sidebar">
        <section class="panel stack">
          <h2>When he offers the switch</h2>
          {rules && <AllHosts rules={rules} />}
        </section>
        <section class="panel stack">
          <RulesFields bind={form.bind} />
          <div class="row">
            <a class="button" href={form.link({ tab: 'play' })}>
              Play him
            </a>
            <a class="button" href={form.link({ tab: 'simulate' })}>
              Simulate him
            </a>
            <Share title={about.title} route={form.link} />
          </div>
        </section>
      </div>
      {rules && <OneHost host={rules.host} />}
    </div>
  );
}

function AllHosts({ rules }: { rules: Rules }): JSX.Element {
  const rows = HOST_NAMES.map((host): Row => {
    const chances = odds({ ...rules, host });
    return [host, chances.offered, chances.stay.givenOffer, chances.switch.givenOffer];
  });
  return <OddsTable headings={['Host', 'Offers']} rows={rows} marked={rules.host} />;
}

function OneHost({ host }: { host: HostName }): JSX.Element {
  const cases = listCases(host);
  const rows = [1, 2].map((door): Row => {
    const seen = cases.filter(({ opened, isOffered }) => isOffered && opened.includes(door));
    const chances = [
      chanceOf(seen),
      chanceOfWinning(seen, 'stay'),
      chanceOfWinning(seen, 'switch'),
    ];
    return [`Door ${door + 1}`, ...chances.map((chance) => chance.toFraction())];
  });
  return (
    <>
      <h2 aria-live="polite">The {host} host, with three doors</h2>
      <p class="prose">{HOSTS[host].description} Say that you pick door 1.</p>
      <CaseList cases={cases} />
      <section class="panel stack">
        <h3>Does it matter which door he opened?</h3>
        <OddsTable headings={['He opened', 'And offered']} rows={rows} />
      </section>
    </>
  );
}

function OddsTable(props: { headings: string[]; rows: Row[]; marked?: string }): JSX.Element {
  return (
    <table class="odds">
      <thead>
        <tr>
          {[...props.headings, 'Staying wins', 'Switching wins'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(([name, ...fractions]) => (
          <tr key={name} aria-current={name === props.marked}>
            <th scope="row">{name}</th>
            {fractions.map((fraction, column) => (
              <td key={column}>{fraction}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
