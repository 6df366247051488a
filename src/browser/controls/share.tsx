import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download, fileNameFor } from '../download.ts';
import { useLinkToView } from '../state/view.tsx';
import { CopyButton } from './copy-button.tsx';
import { Dialog } from './dialog.tsx';

/** Firefox opens none that is longer. */
const LONGEST_LINK = 1_000_000;
const LONG_LINK = 8000;

interface Props {
  label?: string;
  /** Names the saved copy. */
  title: string;
  /** Gives the route to share, if that is not the view's own. */
  route?: () => string;
  disabled?: boolean;
}

/** Offers a link, and a copy of the whole page that opens on the same route. */
export function Share({ label = 'Share', title, route, disabled }: Props): JSX.Element {
  const linkToView = useLinkToView();
  const [shared, setShared] = useState('');
  const link = location.href.split('#')[0]! + shared;

  return (
    <>
      <button class="share" disabled={disabled} onClick={() => setShared((route ?? linkToView)())}>
        {label}
      </button>
      {shared && (
        <Dialog label="Share" onClose={() => setShared('')}>
          {(close) => (
            <>
              <h2>Share</h2>
              {link.length > LONGEST_LINK ? (
                <p>This is too large for a link. Save a copy, and send that.</p>
              ) : (
                <>
                  <label class="field">
                    <span>Link</span>
                    <input
                      type="text"
                      readOnly
                      value={link}
                      onFocus={(event) => event.currentTarget.select()}
                    />
                  </label>
                  <div class="row">
                    <CopyButton class="primary" label="Copy link" text={link} />
                    {link.length > LONG_LINK &&
                      'It is long, and email or a course system may cut it. A copy is safer.'}
                  </div>
                </>
              )}
              <p class="aside">
                If this page is not on a website, send a copy of it instead: one file that opens
                right here, with no network. Anyone who has Parlour can also paste the link on its
                home page.
              </p>
              <div class="row">
                <button
                  onClick={() =>
                    download(fileNameFor(title, 'html'), 'text/html', pageOpening(shared))
                  }
                >
                  Save a copy
                </button>
                <button onClick={close}>Close</button>
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function pageOpening(route: string): string {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.querySelector('#app')!.replaceChildren();
  page.querySelector('body')!.dataset.opens = route;
  return `<!doctype html>\n${page.outerHTML}`;
}
