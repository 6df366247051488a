import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  class?: string;
  onClose: () => void;
  /** `close` gives the focus back to where it was, which just taking the dialog away would not. */
  children: (close: () => void) => ComponentChildren;
}

/** A modal dialog, which is open for as long as it is drawn. */
export function Dialog({ label, class: look = '', onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  function close(): void {
    dialog.current?.close();
    onClose();
  }
  return (
    <dialog
      ref={dialog}
      class={`panel ${look}`}
      aria-label={label}
      onClose={(event) => event.currentTarget === dialog.current && onClose()}
    >
      <div class="stack">{children(close)}</div>
    </dialog>
  );
}
