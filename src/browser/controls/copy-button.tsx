import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export function CopyButton(props: { text: string; label: string; class?: string }): JSX.Element {
  const { text, label } = props;
  const [outcome, setOutcome] = useState({ text: '', said: '' });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, said: 'Copied.' });
    } catch {
      setOutcome({ text, said: 'This browser refused. Select the text and copy it.' });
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
