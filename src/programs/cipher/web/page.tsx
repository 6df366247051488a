import './page.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { linkTo } from '../../../browser/state/route.ts';
import { Tabs } from '../../../browser/controls/tabs.tsx';
import { about } from '../about.ts';
import { CrackTab } from './crack-tab.tsx';
import { readSecret } from './links.ts';
import { ShiftTab } from './shift-tab.tsx';

export function Page({ settings }: PageProps): JSX.Element {
  const [{ value: secret, problem }] = useState(() => attempt(() => readSecret(settings)));
  const cracking = settings.get('tab') === 'crack';
  const tabs = [
    { name: 'Shift', link: linkTo(about.name), current: !cracking },
    { name: 'Crack', link: linkTo(about.name, { tab: 'crack' }), current: cracking },
  ];
  return (
    <div class="cipher">
      <div class="row heading">
        <Tabs tabs={tabs} />
        <p class="aside">These ciphers protect nothing: anyone can crack them in a moment.</p>
      </div>
      {problem && <Notice>{problem}</Notice>}
      {cracking ? (
        <CrackTab settings={settings} linked={secret} />
      ) : (
        <ShiftTab settings={settings} challenge={secret} />
      )}
    </div>
  );
}
