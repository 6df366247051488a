import { useLayoutEffect, useState } from 'preact/hooks';

/** `#/<program>?<settings>`. The home page has no program. */
export interface Route {
  program: string;
  settings: URLSearchParams;
  /** Counts the links followed, so that each one opens its page afresh. */
  visit: number;
}

export function linkTo(program: string, settings: Record<string, string> = {}): string {
  const query = new URLSearchParams(settings).toString();
  return `#/${program}${query && `?${query}`}`;
}

/** Keeps the address in step with the page, without adding to the browser's history. */
export function showInAddress(link: string): void {
  history.replaceState(null, '', link);
}

export function useRoute(): Route {
  // A saved copy of the page may name the route that it opens on.
  const [route, setRoute] = useState(() =>
    parseRoute(location.hash || (document.body.dataset.opens ?? ''), 0),
  );
  useLayoutEffect(() => {
    const follow = (): void => setRoute(({ visit }) => parseRoute(location.hash, visit + 1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

function parseRoute(link: string, visit: number): Route {
  const [, program = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(link) ?? [];
  return { program, settings: new URLSearchParams(query), visit };
}
