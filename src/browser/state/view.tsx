import { createContext, type FunctionComponent, type JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { LINK_VERSION, checksum, refuseOtherVersion } from '../../core/packing.ts';
import { attempt } from '../attempt.ts';
import { Notice } from '../controls/notice.tsx';
import { drawSeed } from '../seed.ts';
import { noteInHistory, showInAddress, shownBefore } from './address.ts';
import { saveExampleSeed } from './example-seed.ts';
import { LinkNotice, changedLinksFor } from './link-notice.tsx';
import { openedLink, showLink, type Link } from './open-link.ts';
import { linkTo, route } from './route.ts';
import type { ViewState } from './saved-or-linked.ts';

/** One tab of a program. */
export interface View {
  Component: FunctionComponent;
  /** What it keeps, and what its link carries. */
  keeps: (ViewState & { value: object })[];
  /** Whether it shows a `LinkNotice` of its own, in place of the usual one above it. */
  hasOwnNotice?: boolean;
  /** For a program's first tab: whether its links leave out the tab's name. */
  hasBareLinks?: boolean;
  /** Whether a link, when it is opened again, goes on where the person left it. */
  resumes?: (settings: URLSearchParams) => boolean;
}

const LinkToView = createContext((): string => '');

/** Gives the route that shows another person just what is on screen. */
export function useLinkToView(): () => string {
  return useContext(LinkToView);
}

/** Shows a view, on the person's own work or on what the address brought. */
export function OpenView({ view, tab }: { view: View; tab: string }): JSX.Element {
  const { Component, keeps, hasOwnNotice } = view;
  const [{ program, problem }] = useState(() => open(view));
  const inTab: Record<string, string> = view.hasBareLinks ? {} : { tab };

  function linkFor(use: 'address' | 'share'): string {
    const settings = keeps.flatMap((state) => Object.entries(state.settingsFor(use)));
    return linkTo(program, { ...inTab, v: LINK_VERSION, ...Object.fromEntries(settings) });
  }

  const link = openedLink.value;
  useLayoutEffect(() => {
    if (!link) saveExampleSeed();
    noteInHistory(link);
  }, [link]);
  useLayoutEffect(
    () => showInAddress(() => linkFor('address'), linkTo(program, inTab)),
    keeps.map(({ value }) => value),
  );

  const [linkToView] = useState(() => () => linkFor('share'));
  return (
    <LinkToView.Provider value={linkToView}>
      {problem && <Notice>{problem}</Notice>}
      {!hasOwnNotice && <LinkNotice keeps={keeps} />}
      <Component />
    </LinkToView.Provider>
  );
}

function open({ keeps, resumes }: View): { program: string; problem?: string } {
  const { program, settings } = route.peek();
  const isBare = [...settings.keys()].every((name) => name === 'tab');
  const before = shownBefore();
  const { value: link, problem } = attempt(() =>
    before ? before.link : isBare ? undefined : readLink(keeps, settings),
  );
  const earlier =
    !before && resumes?.(settings)
      ? changedLinksFor(keeps).find(({ source }) => source === link?.source)
      : undefined;
  showLink(earlier ?? link ?? (isBare ? onlyWork(keeps) : undefined));
  return { program, problem };
}

function readLink(keeps: ViewState[], settings: URLSearchParams): Link | undefined {
  refuseOtherVersion(settings);
  const texts = keeps.flatMap((state) => {
    const text = state.readLink(settings);
    return text === undefined ? [] : [[state.name, text] as const];
  });
  if (texts.length === 0) return undefined;
  const source = checksum(settings.toString());
  return { id: drawSeed(), source, changedAt: 0, texts: Object.fromEntries(texts), changed: [] };
}

/** A person who has only worked on a link expects to come back to that, not to the example. */
function onlyWork(keeps: ViewState[]): Link | undefined {
  const [link] = changedLinksFor(keeps);
  const hidesOwn = keeps.some(({ name, hasOwnWork }) => link?.texts[name] && hasOwnWork);
  return hidesOwn ? undefined : link;
}
