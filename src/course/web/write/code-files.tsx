/** The ways that whole programs leave the editor and come into it. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { Dialog } from '../../../browser/controls/dialog.tsx';
import { TextField } from '../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../browser/controls/files.tsx';
import { Share } from '../../../browser/controls/share.tsx';
import { download, fileNameFor } from '../../../browser/download.ts';
import { Saved } from '../../../browser/state/saved.ts';
import type { SetAssignment } from '../../settings.ts';
import { setFrom, type Work } from './work.ts';

interface Props {
  work: Work;
  set: SetAssignment;
}

/** Marking takes a student's name from their file's. It serves every assignment, and is in no link. */
const pupil = new Saved('pupil', v.object({ name: v.string() }), () => ({ name: '' }));

export function FileButtons({ work, set: { assignment, values } }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const name = pupil.value.name.trim();
  const save = (): void => download(fileNameFor(name, 'py'), 'text/x-python', work.value.code);
  return (
    <div class="row file-buttons">
      <button onClick={() => (name ? save() : setAsking(true))}>Save file</button>
      <OpenFile label="Open file" maxMegabytes={1} onOpen={(code) => replaceCode(work, code)} />
      <button onClick={() => replaceCode(work, assignment.starter(values))}>
        Back to the starter
      </button>
      <Share title={assignment.about.title} />
      <NameField label="Your name, for the file" />
      {isAsking && <AskForName onSave={name ? save : undefined} onClose={() => setAsking(false)} />}
    </div>
  );
}

function NameField({ label }: { label: string }): JSX.Element {
  return (
    <TextField
      label={label}
      value={pupil.value.name}
      onChange={(name) => pupil.update(() => ({ name }))}
    />
  );
}

function AskForName({
  onSave,
  onClose,
}: {
  onSave?: () => void;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog label="What is your name?" onClose={onClose}>
      {(close) => (
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            onSave?.();
            close();
          }}
        >
          <h2>What is your name?</h2>
          <p>It goes on the file, so that your teacher knows whose it is.</p>
          <NameField label="Your name" />
          <div class="row">
            <button class="primary" disabled={!onSave}>
              Save
            </button>
            <button type="button" onClick={close}>
              Cancel
            </button>
          </div>
        </form>
      )}
    </Dialog>
  );
}

/** A corrected link, or no link, opens on the starter. A pupil must not think their code is lost. */
export function EarlierCode({ work, set: { assignment } }: Props): JSX.Element | null {
  const isStarter = ({ code, settings }: Work['value']): boolean =>
    code === attempt(() => assignment.starter(setFrom(assignment, settings).values)).value;
  if (work.shown.changedAt !== undefined || !isStarter(work.value)) return null;
  const earlier = work.all.find(({ value }) => !isStarter(value));
  if (!earlier) return null;
  return (
    <div class="notice row with-buttons">
      <span>You have written code for this assignment before.</span>
      {work.shown.isFromLink ? (
        <button onClick={() => replaceCode(work, earlier.value.code)}>Use that code here</button>
      ) : (
        <button onClick={() => work.show(earlier)}>Go on with it</button>
      )}
    </div>
  );
}

function replaceCode(work: Work, code: string): void {
  work.replace('Your code was replaced.', { code: code.replace(/\r\n?/g, '\n') });
}
