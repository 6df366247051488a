import { batch, signal } from '@preact/signals';

/** Anything whose changes can be taken back. It calls `beforeChange` with itself. */
export interface Restorable<Value = unknown> {
  peek(): Value;
  set(value: Value): void;
}

interface Offer {
  message: string;
  label: 'Undo' | 'Redo';
  take: () => void;
}

/** The latest is last, and is the one on screen. */
export const undoOffers = signal<Offer[]>([]);

let valuesBefore: Map<Restorable, unknown> | undefined;

export function beforeChange(changing: Restorable): void {
  if (valuesBefore && !valuesBefore.has(changing)) valuesBefore.set(changing, changing.peek());
}

/** Does something that destroys work, and offers to put back all that it changed. */
export function undoable(
  message: string,
  action: () => void,
  label: Offer['label'] = 'Undo',
): void {
  const before = (valuesBefore = new Map<Restorable, unknown>());
  try {
    batch(action);
  } finally {
    valuesBefore = undefined;
  }
  const after = new Map(Array.from(before.keys(), (changed) => [changed, changed.peek()]));
  if ([...after].every(([changed, value]) => value === before.get(changed))) return;

  const restore = (): void => before.forEach((value, changed) => changed.set(value));
  function take(): void {
    // Going back would destroy any work done since, so then it can be taken back in turn.
    const hasNewWork = [...after].some(([changed, value]) => changed.peek() !== value);
    if (hasNewWork) undoable('Undone.', restore, label === 'Undo' ? 'Redo' : 'Undo');
    else batch(restore);
  }
  offerUndo(message, take, label);
}

/** For a change that has an undoing of its own, which spares later changes. */
export function offerUndo(message: string, take: () => void, label: Offer['label'] = 'Undo'): void {
  undoOffers.value = [...undoOffers.peek(), { message, label, take }];
}

export function takeLatestOffer(): void {
  const offers = undoOffers.peek();
  undoOffers.value = offers.slice(0, -1);
  offers.at(-1)?.take();
}
