import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { addressOf, goToTab, linkTo, route, type LinkSettings } from '../state/route.ts';
import { OpenView, type View } from '../state/view.tsx';

/** A page of views, each under the name of its tab. It opens on the first. */
export function tabbedPage(views: Record<string, View>, footnote?: string): FunctionComponent {
  const names = Object.keys(views);
  return function TabbedPage() {
    const { program, tab } = route.peek();
    const open = names.find((name) => name.toLowerCase() === tab) ?? names[0]!;
    const tabs = (
      <nav class="tabs" aria-label="Views">
        {names.map((name) => (
          <TabLink
            key={name}
            tab={name.toLowerCase()}
            aria-current={name === open}
            onFollow={views[name]!.onChoose}
          >
            {name}
          </TabLink>
        ))}
      </nav>
    );
    return (
      <div class={`program ${program}`}>
        <OpenView view={views[open]!} tab={open.toLowerCase()} tabs={tabs} />
        {footnote && <p class="aside footnote">{footnote}</p>}
      </div>
    );
  };
}

interface Props {
  tab: string;
  /** What to show there: `onFollow` sets it here, and `settings` in a new browser tab. */
  onFollow?: () => void;
  settings?: LinkSettings;
  class?: string;
  'aria-current'?: boolean;
  children: ComponentChildren;
}

/** Tabs are links, so Back and Forward move between them. */
export function TabLink({ tab, onFollow, settings, ...attributes }: Props): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onFollow?.();
    goToTab(tab);
  }
  const href = settings
    ? linkTo(route.value.program, { tab, ...settings })
    : addressOf({ ...route.value, tab });
  return <a {...attributes} href={href} onClick={follow} />;
}
