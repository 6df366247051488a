import { useLayoutEffect, useState } from 'preact/hooks';
import { LINK_VERSION, refuseOtherVersion } from '../../core/packing.ts';
import { attempt } from '../attempt.ts';
import { linkTo, useAddress } from './route.ts';

/** Each tab's last form, so that a look at another tab loses no typing. */
const remembered = new Map<string, Record<string, string>>();

export interface Form<Name extends string> {
  values: Record<Name, string>;
  set: (changes: Partial<Record<Name, string>>) => void;
  /** The props that tie a field to one value. */
  bind: (name: Name) => { value: string; onChange: (value: string) => void };
  /** The same for a check box. */
  tick: (name: Name) => { value: boolean; onChange: (isTicked: boolean) => void };
  /** The route that opens the form as it stands, or with some changes. */
  link: (changes?: Record<string, string>) => string;
  /** What was wrong with the link that opened the form. */
  problem?: string;
}

/**
 * A tab's settings as text. They start from its link, and the address follows them.
 * `carried` goes into the link too, but is kept elsewhere.
 */
export function useForm<Name extends string>(
  program: string,
  tab: string,
  settings: URLSearchParams,
  example: () => Record<Name, string>,
  carried: Record<string, string> = {},
): Form<Name> {
  const bare = linkTo(program, { tab });
  const [start] = useState(example);
  const [opening] = useState(() => {
    const linked = [...settings].filter(([name]) => Object.hasOwn(start, name));
    if (linked.length === 0 && !settings.has('v'))
      return { values: { ...start, ...remembered.get(bare) } };
    const { problem } = attempt(() => refuseOtherVersion(settings));
    return { values: problem ? start : { ...start, ...Object.fromEntries(linked) }, problem };
  });
  const [values, setValues] = useState<Record<Name, string>>(opening.values);

  const link: Form<Name>['link'] = (changes) => {
    const filled = Object.entries<string>({ ...values, ...carried, ...changes }).filter(
      ([name, value]) => value || start[name as Name],
    );
    return linkTo(program, { tab, v: LINK_VERSION, ...Object.fromEntries(filled) });
  };

  useLayoutEffect(() => {
    remembered.set(bare, values);
  }, [values]);
  useAddress(link(), bare);

  const set: Form<Name>['set'] = (changes) => setValues((before) => ({ ...before, ...changes }));
  const setOne = (name: Name, value: string): void =>
    set({ [name]: value } as Record<Name, string>);
  return {
    values,
    set,
    link,
    problem: opening.problem,
    bind: (name) => ({ value: values[name], onChange: (value) => setOne(name, value) }),
    tick: (name) => ({
      value: Boolean(values[name]),
      onChange: (isTicked) => setOne(name, isTicked ? 'yes' : ''),
    }),
  };
}
