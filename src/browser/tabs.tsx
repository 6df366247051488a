import type { JSX } from 'preact';

export interface Tab {
  name: string;
  link: string;
  current: boolean;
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
