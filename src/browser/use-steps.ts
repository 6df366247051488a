import { useLayoutEffect, useState } from 'preact/hooks';

/** How far each subject has got, so that coming back to it does not start it again. */
const reached = new WeakMap<object, number>();

/**
 * Counts up to the last step, to show something a piece at a time. Whoever has asked for less
 * motion gets the last step at once.
 */
export function useSteps(last: number, milliseconds: number, subject: object): number {
  const [, redraw] = useState({});
  const step = reached.get(subject) ?? 1;
  useLayoutEffect(() => {
    if (step >= last) return undefined;
    const timer = setTimeout(() => {
      reached.set(subject, step + 1);
      redraw({});
    }, milliseconds);
    return () => clearTimeout(timer);
  }, [step, last, subject]);
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? last : Math.min(step, last);
}
