import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type * as v from 'valibot';
import { pack, unpack } from '../../core/packing.ts';
import { attempt } from '../attempt.ts';
import { Notice } from '../controls/notice.tsx';
import { Store } from './storage.ts';

export interface SavedOrLinked<Value> {
  value: Value;
  /** Whether it came in a link. If so, changes to it leave the user's own alone. */
  isLinked: boolean;
  /** Also reads the newest value, for a change that had to wait for a file. */
  change: (update: (value: Value) => Value) => void;
  /** What the user must be told about it. */
  notices: JSX.Element;
}

/**
 * Makes a hook for a user's work that is kept in the browser, and can also come in a link, packed
 * under the same name.
 */
export function savedOrLinked<Value>(
  program: string,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  example: Value,
): (settings: URLSearchParams) => SavedOrLinked<Value> {
  const store = new Store(`${program}/${name}`, schema);
  // Both outlast a change of tab.
  let linked: Value | undefined;
  let unsaved: Value | undefined;
  const own = (): Value => unsaved ?? store.load().value ?? example;
  const current = (): Value => linked ?? own();

  function keep(value: Value): string | undefined {
    const problem = store.save(value);
    unsaved = problem ? value : undefined;
    linked = undefined;
    return problem;
  }

  function open(packed: string | null): string | undefined {
    const { value, problem } = attempt(() => (packed ? unpack(packed, schema) : undefined));
    if (value) linked = pack(value) === pack(own()) ? undefined : value;
    return problem ?? store.load().problem;
  }

  return function useSavedOrLinked(settings) {
    const [{ value, problem }, setState] = useState(() => ({
      problem: open(settings.get(name)),
      value: current(),
    }));
    const show = (problem?: string): void => setState({ problem, value: current() });

    function change(update: (value: Value) => Value): void {
      if (linked) linked = update(linked);
      show(linked ? undefined : keep(update(own())));
    }

    function backToOwn(): void {
      linked = undefined;
      show();
    }

    const notices = (
      <>
        {problem && <Notice>{problem}</Notice>}
        {linked && (
          <div class="notice row">
            This {name} came in a link. Your own is kept as it was.
            <button onClick={() => show(keep(value))}>Replace mine with it</button>
            <button onClick={backToOwn}>Back to mine</button>
          </div>
        )}
      </>
    );
    return { value, isLinked: linked !== undefined, change, notices };
  };
}
