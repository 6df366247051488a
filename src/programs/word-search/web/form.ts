import { useLayoutEffect, useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { linkTo, showInAddress } from '../../../browser/route.ts';
import { refuseOtherVersion } from '../../../core/packing.ts';
import { about } from '../about.ts';
import { LINK_VERSION } from './puzzle-link.ts';

/** Browsers limit how long an address may be, and how often it may change. */
const ADDRESS = { longest: 500_000, delay: 300 };

/** Each tab's last form, so that a look at another tab loses no typing. */
const remembered = new Map<string, Record<string, string>>();

export interface Form<Name extends string> {
  values: Record<Name, string>;
  set: (changes: Partial<Record<Name, string>>) => void;
  /** The props that tie a field to one value. */
  bind: (name: Name) => { value: string; onChange: (value: string) => void };
  /** What was wrong with the link that opened the form. */
  problem?: string;
}

/** A tab's settings as text. They start from its link, and the address follows them. */
export function useForm<Name extends string>(
  tab: string,
  settings: URLSearchParams,
  example: () => Record<Name, string>,
): Form<Name> {
  const [opening] = useState(() => {
    const start = example();
    const linked = [...settings].filter(([name]) => Object.hasOwn(start, name));
    if (linked.length === 0) return { values: { ...start, ...remembered.get(tab) } };
    const { problem } = attempt(() => refuseOtherVersion(settings.get('v') ?? '1', LINK_VERSION));
    return { values: problem ? start : { ...start, ...Object.fromEntries(linked) }, problem };
  });
  const [values, setValues] = useState<Record<Name, string>>(opening.values);

  useLayoutEffect(() => {
    remembered.set(tab, values);
    const timer = setTimeout(() => {
      const filled = Object.entries<string>(values).filter(
        ([name, value]) => value || name === 'words',
      );
      const link = linkTo(about.name, {
        tab,
        v: String(LINK_VERSION),
        ...Object.fromEntries(filled),
      });
      showInAddress(link.length <= ADDRESS.longest ? link : linkTo(about.name, { tab }));
    }, ADDRESS.delay);
    return () => clearTimeout(timer);
  }, [values]);

  const set: Form<Name>['set'] = (changes) => setValues((before) => ({ ...before, ...changes }));
  return {
    values,
    set,
    problem: opening.problem,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => set({ [name]: value } as Record<Name, string>),
    }),
  };
}

export const DIRECTION_CHOICES = [
  ['all', 'All eight'],
  ['classic', 'No diagonals'],
  ['e,s,se,ne', 'Forwards only'],
  ['easy', 'Right and down'],
] as const;
