import './write.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { OpenFile } from '../../../browser/controls/files.tsx';
import { Notice } from '../../../browser/controls/notice.tsx';
import { Share } from '../../../browser/controls/share.tsx';
import { download } from '../../../browser/download.ts';
import { undoable } from '../../../browser/state/undo.ts';
import type { View } from '../../../browser/state/view.tsx';
import type { Assignment } from '../../assignment.ts';
import { handoutBody } from '../../pages/handout-page.ts';
import type { SetAssignment } from '../../settings.ts';
import { hasPython } from '../python/index.ts';
import { declareWork, isFromTeacher, setFrom, type Work } from './work.ts';
import { Workbench, newActivity } from './workbench.tsx';

const PANES = ['Handout', 'Code'];

const HOW_TO_WORK = [
  'Take the stages in order. Each one that you finish earns its points, even if you get no further. Press Check after each stage. That is practice: your mark is the one that your teacher gives.',
];

export function writeView(assignment: Assignment): View {
  const work = declareWork(assignment);
  const activity = newActivity();
  /** Which of the two is shown where there is no room for both. */
  const pane = signal('Handout');

  function WriteTab(): JSX.Element {
    const { settings } = work.value;
    const { value: set, problem } = useMemo(
      () => attempt(() => setFrom(assignment, settings)),
      [settings],
    );
    if (!set) return <Notice>{problem}</Notice>;
    return (
      <div class={`write shows-${pane.value.toLowerCase()}`}>
        <div class="row heading write-bar">
          <div class="row pane-switch">
            {PANES.map((name) => (
              <button
                key={name}
                aria-pressed={pane.value === name}
                onClick={() => (pane.value = name)}
              >
                {name}
              </button>
            ))}
          </div>
          <Share title={assignment.about.title} />
        </div>
        <HandoutPane set={set} />
        <section class="panel stack code-pane" aria-label="Code">
          {hasPython ? (
            <Workbench work={work} set={set} activity={activity} />
          ) : (
            <p>
              This light page has no Python. To write and check the program here, ask your teacher
              for the full page, which <code>parlour web --out parlour.html</code> saves. Or save
              the starter, and work in any Python editor.
            </p>
          )}
          <FileButtons work={work} set={set} />
        </section>
      </div>
    );
  }
  return { Component: WriteTab, keeps: [work], resumes: isFromTeacher };
}

function HandoutPane({ set }: { set: SetAssignment }): JSX.Element {
  const [html, setHtml] = useState('');
  useLayoutEffect(
    () => void handoutBody(set, HOW_TO_WORK).then((body) => setHtml(body.join('\n'))),
    [set],
  );
  // A link brings only numbers into this HTML, and all its text is escaped.
  return (
    <section
      class="panel handout"
      aria-label="Handout"
      tabIndex={0}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

function FileButtons({
  work,
  set: { assignment, values },
}: {
  work: Work;
  set: SetAssignment;
}): JSX.Element {
  const replaceCode = (code: string): void =>
    undoable('Your code was replaced.', () => work.set({ code: code.replace(/\r\n?/g, '\n') }));
  return (
    <div class="row">
      <button
        onClick={() => download(`${assignment.about.name}.py`, 'text/x-python', work.value.code)}
      >
        Save file
      </button>
      <OpenFile label="Open file" maxMegabytes={1} onOpen={replaceCode} />
      <button onClick={() => replaceCode(assignment.starter(values))}>Back to the starter</button>
    </div>
  );
}
