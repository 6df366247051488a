import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Counts up to the last step, to show something a piece at a time. A new subject starts it again.
 * Whoever has asked for less motion gets the last step at once.
 */
export function useSteps(last: number, milliseconds: number, subject: unknown): number {
  const [step, setStep] = useState(1);
  useLayoutEffect(() => setStep(1), [subject]);
  useLayoutEffect(() => {
    if (step >= last) return undefined;
    const timer = setTimeout(() => setStep(step + 1), milliseconds);
    return () => clearTimeout(timer);
  }, [step, last]);
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? last : Math.min(step, last);
}
