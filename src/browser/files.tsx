import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import { attempt } from './attempt.ts';
import { Notice } from './notice.tsx';

export function download(name: string, type: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A user's title as the name of a file. */
export function fileNameFor(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['parlour'];
  return `${words.join('-').slice(0, 60)}.${extension}`;
}

interface Props {
  label: string;
  maxMegabytes: number;
  /** May throw an InputError, which is shown. */
  onOpen: (text: string, name: string) => void;
}

export function OpenFile({ label, maxMegabytes, onOpen }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const fits = file.size <= maxMegabytes * 1e6;
    const bytes = fits ? await file.arrayBuffer().catch(() => undefined) : undefined;
    // Otherwise the same file, mended and chosen again, would not count as a change.
    input.value = '';
    const opened = attempt(() => {
      if (!fits) throw new InputError(`${file.name} is past the limit of ${maxMegabytes} MB.`);
      if (!bytes) throw new InputError(`${file.name} cannot be read.`);
      onOpen(decodeText(new Uint8Array(bytes), file.name), file.name);
    });
    setProblem(opened.problem);
  }

  return (
    <>
      <label class="button">
        {label}
        <input class="unseen" type="file" onChange={(event) => void open(event.currentTarget)} />
      </label>
      {problem && <Notice>{problem}</Notice>}
    </>
  );
}
