/** Ties the page to the browser's address and storage. */
import { signal } from '@preact/signals';
import { keepOtherTabsVersion } from '../../browser/state/folders.ts';
import { hasUnsavedWork, openRecords, refreshRecords } from '../../browser/state/records.ts';
import { changeRoute, readAddress, route } from '../../browser/state/route.ts';
import { migrateLocalStorage } from './migration/local-storage.ts';
import { migrateLink } from './migration/links.ts';

export const isWorkRead = signal(false);

export function followAddress(): void {
  function follow(): void {
    // A saved copy of the page may name the route that it opens on.
    readAddress(location.hash || (document.body.dataset.opens ?? ''));
    const { program, link } = route.peek();
    if (link) migrateLink(program, link.settings);
  }
  follow();
  addEventListener('popstate', follow);
}

export async function readWork(): Promise<void> {
  await openRecords({ onConflict: keepOtherTabsVersion, onClearedElsewhere: startAfresh });
  await migrateLocalStorage();
  isWorkRead.value = true;
  // A tab that the browser had put to sleep may have missed the others' messages.
  document.addEventListener('visibilitychange', () => document.hidden || void refreshRecords());
  addEventListener('beforeunload', (event) => hasUnsavedWork.peek() && event.preventDefault());
}

/** Only a reload is sure to empty every editor, console and worker. */
function startAfresh(): void {
  hasUnsavedWork.value = false;
  changeRoute({ documents: {} });
  location.reload();
}
