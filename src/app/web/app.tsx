import './app.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ignoreStraySecondClicks } from '../../browser/controls/double-clicks.ts';
import { Notice } from '../../browser/controls/notice.tsx';
import { UndoBar } from '../../browser/controls/undo-bar.tsx';
import type { Program } from '../../browser/program.ts';
import { keepEntryForReload } from '../../browser/state/address.ts';
import { followAddress, route } from '../../browser/state/route.ts';
import { followOtherTabs, storageWarning } from '../../browser/state/storage.ts';
import { undoOffers } from '../../browser/state/undo.ts';
import { quote } from '../../core/format.ts';
import { Home } from './home.tsx';

followAddress();
keepEntryForReload();
followOtherTabs();
ignoreStraySecondClicks();

export function App({ programs }: { programs: Program[] }): JSX.Element {
  const { program: named, visit } = route.value;
  const { Page, title } = programs.find(({ name }) => name === named) ?? {};
  const main = useRef<HTMLElement>(null);

  // Do what loading a new document would: name it, and start from its top.
  useLayoutEffect(() => {
    document.title = title ? `${title} · Parlour` : 'Parlour';
    scrollTo(0, 0);
    const mayFocus = visit > 0 && !main.current?.contains(document.activeElement);
    if (mayFocus) main.current?.focus({ preventScroll: true });
  }, [visit]);

  // An offer to undo makes sense only where its change can be seen.
  useLayoutEffect(() => () => void (undoOffers.value = []), [named]);

  return (
    <>
      <header class="masthead">
        <a class="wordmark" href="#/">
          Parlour
        </a>
        {title && <h1>{title}</h1>}
      </header>
      <main ref={main} tabIndex={-1}>
        <UndoBar />
        <StorageWarning />
        {named !== '' && !Page && (
          <Notice>Parlour has no page called {quote(named)}. Here is what it has.</Notice>
        )}
        {Page ? <Page key={visit} /> : <Home programs={programs} />}
      </main>
    </>
  );
}

function StorageWarning(): JSX.Element | null {
  if (!storageWarning.value) return null;
  return (
    <div class="notice row with-buttons">
      <span role="alert">{storageWarning.value}</span>
      <button onClick={() => (storageWarning.value = undefined)}>OK</button>
    </div>
  );
}
