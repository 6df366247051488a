/** What the page says about a person's work as a whole. */
import type { JSX } from 'preact';
import { download } from '../download.ts';
import { formatBackup } from '../state/backup.ts';
import { hasUnsavedWork } from '../state/records.ts';
import { hasUnreadableSave } from '../state/saved.ts';
import { undoOffers, withdrawOffers } from '../state/undo.ts';

export function saveEverything(): void {
  download('parlour-work.json', 'application/json', formatBackup());
  hasUnsavedWork.value = false;
}

/** They lie over the masthead, where they stay in view, move nothing and cover no game. */
export function TopBars({ owners }: { owners: string[] }): JSX.Element {
  return (
    <div class="top-bars">
      {hasUnsavedWork.value && (
        <div class="top-bar unsaved">
          <p role="alert">Not saved: storage is full or blocked.</p>
          <button onClick={saveEverything}>Save to a file</button>
        </div>
      )}
      <UndoBar owners={owners} />
    </div>
  );
}

export function UndoBar({ owners }: { owners: string[] }): JSX.Element {
  const offers = undoOffers.value.filter(({ owner }) => owners.includes(owner));
  const offer = offers.at(-1);
  function undo(): void {
    withdrawOffers(offer!);
    offer!.undo!();
  }
  return (
    <div class="top-bar undo-bar" aria-live="polite">
      {offer && (
        <>
          <p>{offer.message}</p>
          {offer.undo && <button onClick={undo}>Undo</button>}
          <button
            aria-label="Dismiss"
            onClick={() => withdrawOffers(...(offer.undo ? offers : [offer]))}
          >
            ×
          </button>
        </>
      )}
    </div>
  );
}

export function UnreadableNotice(): JSX.Element | null {
  if (!hasUnreadableSave.value) return null;
  return (
    <div class="notice row with-buttons">
      <span role="alert">
        Something saved here cannot be read, perhaps because it is from a newer Parlour. It is left
        as it is.
      </span>
      <button onClick={() => (hasUnreadableSave.value = false)}>OK</button>
    </div>
  );
}
