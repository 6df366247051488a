import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PageProps } from './program.ts';

type Page = FunctionComponent<PageProps>;

/** A page whose code is first run when it is opened, so that the home page need not wait for it. */
export function onDemand(load: () => Promise<{ Page: Page }>): Page {
  let loaded: { Page: Page } | undefined;
  return function OnDemand(props) {
    const [module, setModule] = useState(loaded);
    useLayoutEffect(() => void load().then((fresh) => setModule((loaded = fresh))), []);
    return module ? <module.Page {...props} /> : null;
  };
}
