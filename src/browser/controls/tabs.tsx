import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { goToTab, linkTo, route } from '../state/route.ts';
import { OpenView, type View } from '../state/view.tsx';

/** A page of views, each under the name of its tab. It opens on the first. */
export function tabbedPage(views: Record<string, View>, aside?: string): FunctionComponent {
  const names = Object.keys(views);
  return function TabbedPage() {
    const { program, settings } = route.peek();
    const open = names.find((name) => name.toLowerCase() === settings.get('tab')) ?? names[0]!;
    return (
      <div class={program}>
        <div class="row heading tab-row">
          <nav class="tabs" aria-label="Views">
            {names.map((name) => (
              <TabLink key={name} tab={name.toLowerCase()} aria-current={name === open}>
                {name}
              </TabLink>
            ))}
          </nav>
          {aside && <p class="aside">{aside}</p>}
        </div>
        <OpenView view={views[open]!} tab={open.toLowerCase()} />
      </div>
    );
  };
}

interface Props {
  tab: string;
  /** What to show there: `onFollow` sets it here, and `settings` in a new browser tab. */
  onFollow?: () => void;
  settings?: Record<string, string>;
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
  const href = linkTo(route.peek().program, { tab, ...settings });
  return <a {...attributes} href={href} onClick={follow} />;
}
