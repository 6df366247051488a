import { signal } from '@preact/signals';

/** `#/<program>?<settings>`. The home page has no program. */
interface Route {
  program: string;
  settings: URLSearchParams;
  /** Counts the links followed, so that each one opens its page afresh. */
  visit: number;
}

export const route = signal<Route>({ program: '', settings: new URLSearchParams(), visit: -1 });

export function linkTo(program: string, settings: Record<string, string> = {}): string {
  const query = new URLSearchParams(settings).toString();
  return `#/${program}${query && `?${query}`}`;
}

export function followAddress(): void {
  readAddress();
  addEventListener('popstate', readAddress);
}

/** Goes to another tab of the same program. The history's state goes along, so a link stays open. */
export function goToTab(tab: string): void {
  history.pushState(history.state, '', linkTo(route.peek().program, { tab }));
  readAddress();
}

function readAddress(): void {
  // A saved copy of the page may name the route that it opens on.
  const link = location.hash || (document.body.dataset.opens ?? '');
  const [, program = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(link) ?? [];
  route.value = { program, settings: new URLSearchParams(query), visit: route.peek().visit + 1 };
}
