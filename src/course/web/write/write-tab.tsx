import './write.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { attempt } from '../../../browser/attempt.ts';
import { Notice } from '../../../browser/controls/notice.tsx';
import { Share } from '../../../browser/controls/share.tsx';
import type { View } from '../../../browser/state/view.tsx';
import type { Assignment } from '../../assignment.ts';
import { handoutBody } from '../../reports/handout-page.ts';
import type { ConfiguredAssignment } from '../../settings.ts';
import { hasPython } from '../python/index.ts';
import { EarlierCode, FileButtons } from './code-files.tsx';
import { PaneSwitch, newPanes } from './pane-switch.tsx';
import { declareWork, setFrom } from './work.ts';
import { Workbench, newActivity } from './workbench.tsx';

const HOW_TO_WORK = [
  'Take the stages in order. Each one that you finish earns its points, even if you get no further. Press Check after each stage. That is practice: your mark is the one that your teacher gives.',
];

export function writeView(assignment: Assignment): View {
  const work = declareWork(assignment);
  const activity = newActivity();
  const panes = newPanes();

  function WriteTab(): JSX.Element {
    const { settings } = work.value;
    const { value: set, problem } = useMemo(
      () => attempt(() => setFrom(assignment, settings)),
      [settings],
    );
    return set ? <HandoutAndCode set={set} /> : <Notice>{problem}</Notice>;
  }

  function HandoutAndCode({ set }: { set: ConfiguredAssignment }): JSX.Element {
    return (
      <div class={`write shows-${panes.shown.value.toLowerCase()}`}>
        <PaneSwitch panes={panes}>
          <Share title={assignment.about.title} />
        </PaneSwitch>
        <HandoutPane set={set} />
        <section class="panel code-pane" aria-label="Code">
          <EarlierCode work={work} set={set} />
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
  return { Component: WriteTab, shows: [work] };
}

function HandoutPane({ set }: { set: ConfiguredAssignment }): JSX.Element {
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
