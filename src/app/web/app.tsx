import './app.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Notice } from '../../browser/controls/notice.tsx';
import type { Program } from '../../browser/program.ts';
import { useRoute } from '../../browser/state/route.ts';
import { quote } from '../../core/format.ts';
import { Home } from './home.tsx';

export function App({ programs }: { programs: Program[] }): JSX.Element {
  const route = useRoute();
  const program = programs.find(({ name }) => name === route.program);
  const Page = program?.Page;
  const title = program?.title;
  const main = useRef<HTMLElement>(null);

  // Do what loading a new document would: name it, and start from its top.
  useLayoutEffect(() => {
    document.title = title ? `${title} · Parlour` : 'Parlour';
    scrollTo(0, 0);
    const mayFocus = route.visit > 0 && !main.current?.contains(document.activeElement);
    if (mayFocus) main.current?.focus({ preventScroll: true });
  }, [route]);

  return (
    <>
      <header class="masthead">
        <a class="wordmark" href="#/">
          Parlour
        </a>
        {title && <h1>{title}</h1>}
      </header>
      <main ref={main} tabIndex={-1}>
        {route.program !== '' && !Page && (
          <Notice>Parlour has no page called {quote(route.program)}. Here is what it has.</Notice>
        )}
        {Page ? <Page key={route.visit} settings={route.settings} /> : <Home programs={programs} />}
      </main>
    </>
  );
}
