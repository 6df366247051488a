/** The ways that whole programs leave the editor and come into it. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { TextField } from '../../../browser/controls/fields.tsx';
import { OpenFile } from '../../../browser/controls/files.tsx';
import { download, fileNameFor } from '../../../browser/download.ts';
import { Saved } from '../../../browser/state/saved.ts';
import { undoable } from '../../../browser/state/undo.ts';
import type { SetAssignment } from '../../settings.ts';
import { setFrom, type Work } from './work.ts';

interface Props {
  work: Work;
  set: SetAssignment;
}

/** Marking takes a student's name from their file's. It serves every assignment, and is in no link. */
const pupil = new Saved('pupil', v.object({ name: v.string() }), () => ({ name: '' }));

export function FileButtons({ work, set: { assignment, values } }: Props): JSX.Element {
  const { name } = pupil.value;
  const file = fileNameFor(name.trim() || assignment.about.name, 'py');
  return (
    <div class="row file-buttons">
      <TextField
        label="Your name, for the file"
        value={name}
        onChange={(typed) => pupil.update(() => ({ name: typed }))}
      />
      <button onClick={() => download(file, 'text/x-python', work.value.code)}>Save file</button>
      <OpenFile label="Open file" maxMegabytes={1} onOpen={(code) => replaceCode(work, code)} />
      <button onClick={() => replaceCode(work, assignment.starter(values))}>
        Back to the starter
      </button>
    </div>
  );
}

/** A teacher's corrected link opens on the starter, and a pupil must not think their code is lost. */
export function EarlierCode({ work, set: { assignment } }: Props): JSX.Element | null {
  const isStarter = ({ code, settings }: Work['value']): boolean =>
    code === attempt(() => assignment.starter(setFrom(assignment, settings).values)).value;
  if (!work.isLinked || !isStarter(work.value)) return null;
  const earlier = work.workedOn.find((each) => !isStarter(each));
  if (!earlier) return null;
  return (
    <div class="notice row with-buttons">
      <span>You have written code for this assignment before.</span>
      <button onClick={() => replaceCode(work, earlier.code)}>Use that code here</button>
    </div>
  );
}

function replaceCode(work: Work, code: string): void {
  undoable('Your code was replaced.', () => work.set({ code: code.replace(/\r\n?/g, '\n') }));
}
