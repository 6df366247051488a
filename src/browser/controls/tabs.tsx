import type { FunctionComponent, JSX } from 'preact';
import type { PageProps } from '../program.ts';
import { linkTo } from '../state/route.ts';

export interface Tab {
  name: string;
  link: string;
  current: boolean;
}

/** A page of views, each under the name of its tab. It opens on the first. */
export function tabbedPage(
  program: string,
  views: Record<string, FunctionComponent<PageProps>>,
): FunctionComponent<PageProps> {
  const names = Object.keys(views);
  return function TabbedPage({ settings }) {
    const open = names.find((name) => name.toLowerCase() === settings.get('tab')) ?? names[0]!;
    const View = views[open]!;
    const tabs = names.map((name) => ({
      name,
      link: linkTo(program, { tab: name.toLowerCase() }),
      current: name === open,
    }));
    return (
      <div class={program}>
        <Tabs tabs={tabs} />
        <View settings={settings} />
      </div>
    );
  };
}

/** Tabs are links, so Back and Forward move between them. */
export function Tabs({ tabs }: { tabs: Tab[] }): JSX.Element {
  return (
    <nav class="tabs" aria-label="Views">
      {tabs.map(({ name, link, current }) => (
        <a key={name} href={link} aria-current={current}>
          {name}
        </a>
      ))}
    </nav>
  );
}
