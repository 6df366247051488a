import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  text: string;
  label: string;
  class?: string;
  /** Gives what is copied in place of the plain text, such as a table or a picture. */
  item?: () => ClipboardItem;
}

export function CopyButton(props: Props): JSX.Element {
  const { text, label, item } = props;
  const [outcome, setOutcome] = useState({ text: '', said: '' });
  async function copy(): Promise<void> {
    try {
      await (item ? navigator.clipboard.write([item()]) : navigator.clipboard.writeText(text));
      setOutcome({ text, said: 'Copied.' });
    } catch {
      const wayOut = item ? 'Save a file instead.' : 'Select the text and copy it.';
      setOutcome({ text, said: `This browser refused. ${wayOut}` });
    }
  }
  return (
    <>
      <button class={props.class} onClick={() => void copy()}>
        {label}
      </button>
      <span class="aside" role="status">
        {outcome.text === text && outcome.said}
      </span>
    </>
  );
}
