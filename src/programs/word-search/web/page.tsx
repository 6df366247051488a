import './page.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PageProps } from '../../../browser/program.ts';
import { linkTo } from '../../../browser/state/route.ts';
import { Tabs } from '../../../browser/controls/tabs.tsx';
import { about } from '../about.ts';
import { MakeTab } from './make/make-tab.tsx';
import { PlayTab } from './play/play-tab.tsx';
import { linkToPuzzle } from './play/puzzle-link.ts';
import { SolveTab } from './solve-tab.tsx';

/** The puzzle that was last made or played, which outlasts a change of tab. */
let lastPlayLink = linkTo(about.name, { tab: 'play' });

export function Page({ settings }: PageProps): JSX.Element {
  const tab = ['play', 'solve'].find((name) => name === settings.get('tab')) ?? 'make';
  const [playLink, setPlayLink] = useState(() =>
    settings.has('puzzle') ? linkTo(about.name, Object.fromEntries(settings)) : lastPlayLink,
  );
  lastPlayLink = playLink;

  const tabs = [
    { name: 'Make', link: linkTo(about.name, { tab: 'make' }), current: tab === 'make' },
    { name: 'Play', link: playLink, current: tab === 'play' },
    { name: 'Solve', link: linkTo(about.name, { tab: 'solve' }), current: tab === 'solve' },
  ];
  return (
    <div class="word-search">
      <Tabs tabs={tabs} />
      {tab === 'make' && (
        <MakeTab settings={settings} onMade={(puzzle) => setPlayLink(linkToPuzzle(puzzle))} />
      )}
      {tab === 'play' && <PlayTab settings={settings} />}
      {tab === 'solve' && <SolveTab settings={settings} />}
    </div>
  );
}
