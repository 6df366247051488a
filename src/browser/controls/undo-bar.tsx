import type { JSX } from 'preact';
import { takeLatestOffer, undoOffers } from '../state/undo.ts';

/** It lies over the masthead, where it moves nothing and covers no game. */
export function UndoBar(): JSX.Element {
  const offer = undoOffers.value.at(-1);
  return (
    <div class="undo-bar" aria-live="polite">
      {offer && (
        <>
          <p>{offer.message}</p>
          <button onClick={takeLatestOffer}>{offer.label}</button>
          <button aria-label="Dismiss" onClick={() => (undoOffers.value = [])}>
            ×
          </button>
        </>
      )}
    </div>
  );
}
