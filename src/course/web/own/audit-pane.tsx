import type { JSX } from 'preact';
import { TaskProgress } from '../../../browser/workers/task-views.tsx';
import { Task } from '../../../browser/workers/task.ts';
import type { AnswerKey } from '../../authoring/answer-key.ts';
import { audit, summaryOf, type Audit } from '../../authoring/audit.ts';
import type { Source } from '../../authoring/source.ts';
import { loadPython, programsInPage } from '../python/index.ts';
import type { LineNote } from '../write/code-mirror.ts';
import type { Draft } from './draft.ts';

const auditing = new Task<
  { draft: Draft; source: Source; key: AnswerKey; fingerprint: string },
  Audit
>(async ({ source, key }, { signal, report }) => {
  await loadPython();
  return audit(source, key, programsInPage(signal), report);
});

/** They stay while she adds cases, and go when the code itself changes. */
export function survivorNotes(draft: Draft, file: string): LineNote[] {
  const { input, result } = auditing.status ?? {};
  if (input?.draft !== draft || input.source.code.get(file) !== draft.source.value.code.get(file))
    return [];
  const survivors = result?.survivors.filter((each) => each.file === file) ?? [];
  return survivors.map(({ line, now }) => ({ line, text: `Not caught: ${now}` }));
}

export function AuditPane({
  draft,
  onGoTo,
}: {
  draft: Draft;
  onGoTo: (place: { file: string; line: number }) => void;
}): JSX.Element {
  const [key, fingerprint] = [draft.key.value, draft.fingerprint.value];
  const status = auditing.status?.input.draft === draft ? auditing.status : undefined;
  const result = status?.result;
  return (
    <>
      <div class="row">
        <button
          class="primary"
          disabled={!key}
          onClick={() =>
            auditing.start({ draft, source: draft.source.value, key: key!, fingerprint })
          }
        >
          Audit the checks
        </button>
      </div>
      {!status && (
        <p class="aside">
          The audit makes a beginner’s mistakes in your solution, one at a time, and shows those
          that would still earn full marks.
        </p>
      )}
      <TaskProgress label="Auditing" task={auditing} status={status} />
      {result && status.input.fingerprint !== fingerprint && (
        <p class="notice">The assignment has changed since this audit.</p>
      )}
      <div class="stack" role="status">
        {result && summaryOf(result).map((sentence) => <p key={sentence}>{sentence}</p>)}
      </div>
      <ul class="survivors">
        {result?.survivors.map((survivor) => (
          <li key={survivor}>
            <button onClick={() => onGoTo(survivor)}>Line {survivor.line}</button>
            <code>
              <del>{survivor.was}</del> <ins>{survivor.now}</ins>
            </code>
          </li>
        ))}
      </ul>
    </>
  );
}
