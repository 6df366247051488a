import { signal } from '@preact/signals';

export interface Offer {
  /** The folder of the document that was changed, or the name of a kind. It shows only with that. */
  owner: string;
  message: string;
  /** Without this, the offer only tells what was done. */
  undo?: () => void;
}

/** The latest is last. */
export const undoOffers = signal<Offer[]>([]);

export function offerUndo(offer: Offer): void {
  undoOffers.value = [...undoOffers.peek(), offer];
}

export function withdrawOffers(...gone: Offer[]): void {
  undoOffers.value = undoOffers.peek().filter((offer) => !gone.includes(offer));
}
