import type { JSX } from 'preact';
import { changedLinks, dropFromLink, openLink, showLink, type Link } from './open-link.ts';
import type { ViewState } from './saved-or-linked.ts';
import { undoable } from './undo.ts';

interface Props {
  keeps: ViewState[];
  /** What came, as in "This puzzle came in a link". Such a thing is played, and need not be kept. */
  thing?: string;
}

/** Says whose work is on screen, and offers the other. */
export function LinkNotice({ keeps, thing }: Props): JSX.Element | null {
  const open = keeps.some(({ isLinked }) => isLinked) ? openLink.value : undefined;
  const others = changedLinksFor(keeps).filter(({ id }) => id !== open?.id);
  if (!open) return others[0] ? <EarlierWork link={others[0]} keeps={keeps} /> : null;

  const earlier = others.find(({ source }) => source === open.source);
  const keep = (): void =>
    undoable('Your own was replaced.', () => keeps.forEach((state) => state.keepLinked()));
  return (
    <div class="notice row with-buttons">
      <span>
        {thing
          ? `This ${thing} came in a link.`
          : 'This came in a link. Your own is kept as it was.'}
      </span>
      {earlier && <button onClick={() => showLink(earlier)}>Go on where I left it</button>}
      {!thing && <button onClick={keep}>Replace mine with it</button>}
      <button onClick={() => showLink(undefined)}>Back to mine</button>
    </div>
  );
}

function EarlierWork({ link, keeps }: { link: Link; keeps: ViewState[] }): JSX.Element {
  const when = new Date(link.changedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const names = keeps.map(({ name }) => name);
  const discard = (): void => undoable('That work was discarded.', () => dropFromLink(link, names));
  return (
    <div class="notice row with-buttons">
      <span>You also have work on a link, from {when}.</span>
      <button onClick={() => showLink(link)}>Go on with it</button>
      <button onClick={discard}>Discard it</button>
    </div>
  );
}

/** The links on which the person has done some of this view's work, the latest first. */
export function changedLinksFor(keeps: ViewState[]): Link[] {
  return changedLinks.value.links.filter((link) => hasWork(link, keeps));
}

function hasWork({ texts, changed }: Link, keeps: ViewState[]): boolean {
  return keeps.some(
    (state) => changed.includes(state.name) && state.textHoldsWork(texts[state.name] ?? ''),
  );
}
