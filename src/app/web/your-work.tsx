import type { JSX } from 'preact';
import { OpenFile } from '../../browser/controls/files.tsx';
import { download } from '../../browser/download.ts';
import {
  MAX_BACKUP_MEGABYTES,
  clearSaves,
  formatBackup,
  loadSaves,
  parseBackup,
} from '../../browser/state/backup.ts';
import { undoable } from '../../browser/state/undo.ts';
import { forgetAllTasks } from '../../browser/workers/task.ts';

export function YourWork(): JSX.Element {
  function load(text: string): void {
    const saves = parseBackup(text);
    undoable('The file’s work is loaded.', () => loadSaves(saves));
  }
  function clear(): void {
    forgetAllTasks();
    undoable('Everything is cleared.', clearSaves);
  }
  return (
    <section class="stack" aria-labelledby="your-work">
      <h2 id="your-work">Your work</h2>
      <p class="aside prose">
        What you type, build and win stays in this browser. Take it to another computer in a file,
        or clear it for the next pupil.
      </p>
      <div class="row">
        <button onClick={() => download('parlour-work.json', 'application/json', formatBackup())}>
          Save everything
        </button>
        <OpenFile label="Load a saved file" maxMegabytes={MAX_BACKUP_MEGABYTES} onOpen={load} />
        <button onClick={clear}>Clear everything</button>
      </div>
    </section>
  );
}
