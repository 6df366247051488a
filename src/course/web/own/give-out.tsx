/** The ways that an assignment leaves the page. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Share } from '../../../browser/controls/share.tsx';
import { downloadZip } from '../../../browser/download.ts';
import { pickers, wasCancelled } from '../../../browser/pickers.ts';
import { goTo } from '../../../browser/state/route.ts';
import { freeName } from '../../class/students.ts';
import { filesOf, type Source } from '../../authoring/source.ts';
import type { Draft } from './draft.ts';
import { pupilsRoute } from './given.ts';

export function PupilButtons({ draft }: { draft: Draft }): JSX.Element {
  const key = draft.key.value;
  return (
    <>
      <Share
        label="Give it to pupils"
        title={draft.document.name}
        disabled={!key}
        route={() => pupilsRoute(key!)}
      />
      <button disabled={!key} onClick={() => goTo(pupilsRoute(key!))}>
        Try it as a pupil
      </button>
    </>
  );
}

export function SaveButtons({ source }: { source: Source }): JSX.Element {
  const [said, say] = useState('');
  const saveZip = (): void =>
    downloadZip(
      `${source.name}.zip`,
      Array.from(filesOf(source), ([path, bytes]) => [`${source.name}/${path}`, bytes]),
    );
  const saveFolder = (): Promise<void> =>
    saveAsFolder(source).then(
      (name) => say(`Saved as the folder ${name}.`),
      (error: unknown) =>
        say(wasCancelled(error) ? '' : 'The folder could not be written. Save a zip instead.'),
    );
  return (
    <>
      <button onClick={saveZip}>Save as a zip</button>
      {pickers.showDirectoryPicker && (
        <button onClick={() => void saveFolder()}>Save as a folder</button>
      )}
      {said && <span role="status">{said}</span>}
    </>
  );
}

/** It makes a new folder inside the one that she picks, and so replaces nothing. Gives its name. */
async function saveAsFolder(source: Source): Promise<string> {
  const parent = await pickers.showDirectoryPicker!({ mode: 'readwrite' });
  const taken = new Set<string>();
  for await (const name of parent.keys()) taken.add(name.toLowerCase());
  const top = freeName(source.name, (name) => taken.has(name));
  for (const [path, bytes] of filesOf(source)) {
    const names = [top, ...path.split('/')];
    let folder = parent;
    for (const name of names.slice(0, -1))
      folder = await folder.getDirectoryHandle(name, { create: true });
    const file = await (
      await folder.getFileHandle(names.at(-1)!, { create: true })
    ).createWritable();
    await file.write(new Uint8Array(bytes));
    await file.close();
  }
  return top;
}
