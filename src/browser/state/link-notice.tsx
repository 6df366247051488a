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
export function LinkNotice({ keeps, thing }: Props): JSX.Element {
  const open = keeps.some(({ isLinked }) => isLinked) ? openLink.value : undefined;
  const other = changedLinkFor(keeps, openLink.value);
  const names = keeps.map(({ name }) => name);

  function discard(link: Link): void {
    const drop = (): void => dropFromLink(link, names);
    if (hasWork(link, keeps)) undoable('Your changes to the link were discarded.', drop);
    else drop();
  }
  const keep = (): void =>
    undoable('Your own was replaced.', () => keeps.forEach((state) => state.keepLinked()));

  return (
    <>
      {open && (
        <div class="notice row with-buttons">
          <span>
            {thing
              ? `This ${thing} came in a link.`
              : 'This came in a link. Your own is kept as it was.'}
          </span>
          {!thing && <button onClick={keep}>Replace mine with it</button>}
          <button onClick={() => discard(open)}>Back to mine</button>
        </div>
      )}
      {other && (
        <div class="notice row with-buttons">
          <span>You also have work on a link that you opened earlier.</span>
          <button onClick={() => showLink(other)}>Go on with it</button>
          <button onClick={() => discard(other)}>Discard it</button>
        </div>
      )}
    </>
  );
}

/** The latest link on which the person has done some of this view's work. */
export function changedLinkFor(keeps: ViewState[], except?: Link): Link | undefined {
  return changedLinks.value.links.find((link) => link.id !== except?.id && hasWork(link, keeps));
}

function hasWork({ texts, changed }: Link, keeps: ViewState[]): boolean {
  return keeps.some(
    (state) => changed.includes(state.name) && state.textHoldsWork(texts[state.name] ?? ''),
  );
}
