import type { FunctionComponent } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { Notice } from './controls/notice.tsx';
import { workersAreRead } from './embedded-files.ts';

interface Module {
  Page: FunctionComponent;
}

/** A page whose code is first run when it is opened, so that the home page need not wait for it. */
export function onDemand(load: () => Promise<Module>): FunctionComponent {
  let loaded: Module | undefined;
  return function OnDemand() {
    const [module, setModule] = useState(loaded);
    const [loadingError, setLoadingError] = useState<unknown>();
    const drawingError: unknown = useErrorBoundary()[0];
    useLayoutEffect(() => {
      workersAreRead()
        .then(load)
        .then((fresh) => setModule((loaded = fresh)), setLoadingError);
    }, []);

    const error = loadingError ?? drawingError;
    if (!error) return module ? <module.Page /> : null;
    return (
      <Notice>
        This view could not be opened ({(error as Error).message}). Your work is still saved. Reload
        the page, or get a new copy of it.
      </Notice>
    );
  };
}
