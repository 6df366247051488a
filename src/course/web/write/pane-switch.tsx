import { signal, type Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const PANES = ['Handout', 'Code'] as const;
type Pane = (typeof PANES)[number];

/** Which of the two is shown where there is no room for both, and how far each was scrolled. */
export interface Panes {
  shown: Signal<Pane>;
  scrolled: Partial<Record<Pane, number>>;
}

export function newPanes(): Panes {
  return { shown: signal('Handout'), scrolled: {} };
}

export function PaneSwitch({
  panes: { shown, scrolled },
  children,
}: {
  panes: Panes;
  children: ComponentChildren;
}): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);
  const wanted = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (wanted.current !== undefined) scrollTo({ top: wanted.current });
  }, [shown.value]);

  function show(pane: Pane): void {
    const top = scrollY + buttons.current!.closest('.write')!.getBoundingClientRect().top;
    scrolled[shown.value] = scrollY;
    wanted.current = scrolled[pane] ?? Math.min(scrollY, top);
    shown.value = pane;
  }

  return (
    <div class="row pane-switch" ref={buttons}>
      {PANES.map((pane) => (
        <button key={pane} aria-pressed={shown.value === pane} onClick={() => show(pane)}>
          {pane}
        </button>
      ))}
      {children}
    </div>
  );
}
