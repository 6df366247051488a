/**
 * The address follows what is on screen, so it looks like a link even for a person's own work. The
 * browser's history tells the two apart: an entry that this page has shown says which it was.
 */
import * as v from 'valibot';
import { LINK_VERSION } from '../../core/packing.ts';
import { LinkSchema, type Link } from './open-link.ts';
import { route } from './route.ts';
import { isAllSaved } from './storage.ts';

/** Browsers limit how long an address may be, and how often it may change. */
const ADDRESS = { longest: 500_000, restMilliseconds: 350 };

const LAST_ENTRY = 'parlour/last-entry';

const Entry = v.object({ link: v.optional(LinkSchema), wasSaved: v.boolean() });

let lastChange = -Infinity;
let pending: ReturnType<typeof setTimeout> | undefined;

/** Nothing, if the address is new to this page and must be read. */
export function shownBefore(): { link?: Link } | undefined {
  const entry: unknown = history.state ?? (route.peek().visit === 0 ? entryBeforeReload() : null);
  if (!v.is(Entry, entry)) return undefined;
  // After a reload, work that storage refused is only in the address.
  return entry.wasSaved || route.peek().visit > 0 ? entry : undefined;
}

export function noteInHistory(link: Link | undefined): void {
  history.replaceState({ link, wasSaved: isAllSaved() }, '');
}

/** Chromium loses an entry's state if its address changes just as a reload begins. */
export function keepEntryForReload(): void {
  addEventListener('pagehide', () => {
    try {
      sessionStorage.setItem(LAST_ENTRY, JSON.stringify(history.state));
    } catch {
      // The address still holds the work, and will open as a link.
    }
  });
}

function entryBeforeReload(): unknown {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    return (
      navigation?.type === 'reload' && JSON.parse(sessionStorage.getItem(LAST_ENTRY) ?? 'null')
    );
  } catch {
    return null;
  }
}

/** Shows an address soon, or the bare one if it is too long. */
export function showInAddress(address: () => string, bare: string): void {
  const { visit } = route.peek();
  function show(): void {
    if (route.peek().visit !== visit) return;
    lastChange = performance.now();
    const full = address();
    const entry = { ...shownBefore(), wasSaved: isAllSaved() };
    const shown =
      full.length > ADDRESS.longest
        ? bare
        : saysTheSame(location.hash, full)
          ? location.hash
          : full;
    history.replaceState(entry, '', shown);
  }
  clearTimeout(pending);
  pending = setTimeout(show, lastChange + ADDRESS.restMilliseconds - performance.now());
}

/** A link that was typed by hand may have no version, and is left as it is. */
function saysTheSame(typed: string, full: string): boolean {
  return typed === full.replace(`v=${LINK_VERSION}&`, '');
}
