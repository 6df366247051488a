import type { JSX } from 'preact';
import { CopyButton } from '../../../browser/controls/copy-button.tsx';
import { TextArea } from '../../../browser/controls/fields.tsx';

export const MAX_LENGTH = 1_000_000;
export const TOO_LONG =
  'That is over a million characters. Use “parlour cipher” in a terminal for it.';

export function showSpace(text: string): string {
  return text.replaceAll(' ', '␣');
}

/** Spaces at the ends of a message are part of it, so they must be seen. */
export function withEndsShown(text: string): string {
  const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
  return end === 0
    ? showSpace(text)
    : showSpace(text.slice(0, start)) + text.slice(start, end) + showSpace(text.slice(end));
}

export function Message(props: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}): JSX.Element {
  const { label, value } = props;
  const shown = withEndsShown(value);
  return (
    <div class="stack">
      <TextArea {...props} class="mono" rows={4} />
      {shown !== value && (
        <p class="aside">
          Mind the spaces at its ends:{' '}
          <code>{shown.length > 60 ? `${shown.slice(0, 25)}…${shown.slice(-25)}` : shown}</code>
        </p>
      )}
      <div class="row">
        <CopyButton text={value} label={`Copy the ${label.toLowerCase()}`} />
      </div>
    </div>
  );
}
