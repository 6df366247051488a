import { useLayoutEffect, useState } from 'preact/hooks';

/** Browsers limit how long an address may be, and how often it may change. */
const ADDRESS = { longest: 500_000, restMilliseconds: 350 };
let addressChanged = -Infinity;

/** `#/<program>?<settings>`. The home page has no program. */
interface Route {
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

/** Shows a link that changes as the user types or drags, or the bare one if it is too long. */
export function useAddress(link: string | undefined, bare: string): void {
  useLayoutEffect(() => {
    if (link === undefined) return undefined;
    const before = location.hash;
    const wait = addressChanged + ADDRESS.restMilliseconds - performance.now();
    const timer = setTimeout(
      () => {
        // A link may have been followed, whose page has not yet taken over.
        if (location.hash !== before) return;
        addressChanged = performance.now();
        showInAddress(link.length <= ADDRESS.longest ? link : bare);
      },
      Math.max(wait, 0),
    );
    return () => clearTimeout(timer);
  }, [link]);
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
