import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../../browser/attempt.ts';
import { DropZone, readFile } from '../../../../browser/controls/files.tsx';
import { Notice } from '../../../../browser/controls/notice.tsx';
import { plural } from '../../../../core/format.ts';
import { refuseTooMany } from '../../engine/roster.ts';
import { FILE_MEGABYTES } from '../../engine/files/strategy-file.ts';
import { entryFor, titleOf, type Classroom } from '../classroom.ts';

/** Takes in a class's files, names the faulty ones, and lists the rest. */
export function ClassFiles({ classroom }: { classroom: Classroom }): JSX.Element {
  const [faults, setFaults] = useState<string[]>([]);
  const { entries } = classroom.value;
  const keepOnly = (isKept: (place: number) => boolean): void =>
    classroom.change(({ version }) => ({
      version,
      entries: entries.filter((_, place) => isKept(place)),
    }));

  async function take(files: File[]): Promise<void> {
    const tooMany = attempt(() => refuseTooMany(files.length)).problem;
    if (tooMany) {
      setFaults([tooMany]);
      return;
    }
    const read = await Promise.all(
      files.map(async (file) => {
        const { value, problem } = await readFile(file, FILE_MEGABYTES);
        return value === undefined ? { value, problem } : attempt(() => entryFor(value, file.name));
      }),
    );
    const valid = read.flatMap(({ value }) => value ?? []);
    const entered = attempt(() => valid.length > 0 && classroom.enter(valid));
    setFaults([...read, entered].flatMap(({ problem }) => problem ?? []));
  }

  return (
    <>
      {classroom.notices}
      <DropZone label="Add strategy files" onChoose={take}>
        <span role="status">
          {entries.length > 0
            ? `The class has ${plural(entries.length, 'entrant')}.`
            : 'Or drop a whole class’s files here.'}
        </span>
      </DropZone>
      {faults.map((fault, place) => (
        <Notice key={place}>{fault}</Notice>
      ))}
      {entries.length > 0 && (
        <details>
          <summary>Who is in the class</summary>
          <ul class="register">
            {classroom.roster.added.map((strategy, place) => (
              <li key={strategy.id}>
                <span>
                  {titleOf(strategy)} <span class="aside">{entries[place]!.file}</span>
                </span>
                <button
                  aria-label={`Remove ${titleOf(strategy)}`}
                  onClick={() => keepOnly((other) => other !== place)}
                >
                  Remove
                </button>
              </li>
            ))}
          </ul>
          <button onClick={() => keepOnly(() => false)}>Remove all</button>
        </details>
      )}
    </>
  );
}
