/** Earlier releases kept their saves in local storage. */
import { batch } from '@preact/signals';
import { addRecords } from '../../../browser/state/folders.ts';
import { areRecordsStored, type Records } from '../../../browser/state/records.ts';
import { hasUnreadableSave } from '../../../browser/state/saved.ts';
import { migrateSaves } from './saves.ts';

const PREFIX = 'parlour/';

/** A save is removed only once its copy is stored. One that cannot be read is left as it is. */
export async function migrateLocalStorage(): Promise<void> {
  const saves = readSaves();
  if (Object.keys(saves).length === 0) return;
  const { records, unreadable } = migrateSaves(saves, Date.now());
  batch(() => addRecords(records));
  hasUnreadableSave.value = unreadable.length > 0;
  if (await areRecordsStored())
    remove(Object.keys(saves).filter((name) => !unreadable.includes(name)));
}

export function clearLocalStorage(): void {
  remove(Object.keys(readSaves()));
}

function remove(names: string[]): void {
  for (const name of names) localStorage.removeItem(PREFIX + name);
}

function readSaves(): Records {
  try {
    sessionStorage.removeItem(`${PREFIX}last-entry`);
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(
      keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)!]),
    );
  } catch {
    // With storage blocked, nothing was ever saved.
    return {};
  }
}
