import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../browser/controls/notice.tsx';

/** A link to somebody else's copy of the page names their disk, so only its route is followed. */
export function LinkBox(): JSX.Element {
  const [link, setLink] = useState('');
  const [refused, setRefused] = useState(false);

  function open(event: Event): void {
    event.preventDefault();
    // A link that is copied from a message often brings the punctuation after it.
    const route = /#\/\S*[^\s.,;:!?"'’”)>\]]/.exec(link)?.[0];
    setRefused(!route);
    if (route) location.hash = route;
  }

  return (
    <form class="link-box" onSubmit={open}>
      <label for="link">Were you sent a link that does not open? Paste it here.</label>
      <div class="row">
        <input
          id="link"
          type="text"
          autocomplete="off"
          spellcheck={false}
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <button>Open link</button>
      </div>
      {refused && <Notice>A Parlour link has “#/” in it. Copy the whole link again.</Notice>}
    </form>
  );
}
