import type { ComponentChildren, JSX } from 'preact';

/** A plain message about something that went wrong. Screen readers announce it. */
export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="notice" role="alert">
      {children}
    </p>
  );
}
