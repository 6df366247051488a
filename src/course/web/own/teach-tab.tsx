import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useSubjectTitle } from '../../../browser/program.ts';
import { goToTab } from '../../../browser/state/route.ts';
import type { View } from '../../../browser/state/view.tsx';
import { ClassPanel } from '../teach/class-panel.tsx';
import { HandoutButtons } from '../teach/handout-buttons.tsx';
import { declareClasses } from '../teach/mark-book.ts';
import { newMarking } from '../teach/marking.ts';
import { draftOf, ownAssignments } from './draft.ts';
import { PupilButtons } from './give-out.tsx';
import { SolutionStatus } from './solving.tsx';

const classes = declareClasses('assignments');
const marking = newMarking();

export const ownTeachView: View = { Component: Teach, shows: [ownAssignments, classes] };

function Teach(): JSX.Element {
  const draft = draftOf();
  const set = draft.set.value;
  useSubjectTitle(draft.document.name);
  useLayoutEffect(showItsClass, [draft]);
  return (
    <div class="stack teach">
      <section class="panel stack">
        <h2>Set the assignment</h2>
        {!set && <SolutionStatus draft={draft} onGoTo={() => goToTab('edit')} />}
        <div class="row">
          <PupilButtons draft={draft} />
          <HandoutButtons set={set} />
        </div>
      </section>
      <ClassPanel
        key={classes.shown}
        assignments={ownAssignments}
        set={set}
        classes={classes}
        marking={marking}
      />
    </div>
  );
}

/** She has many assignments, and each opens on its own latest class. */
function showItsClass(): void {
  const { id } = ownAssignments.shown;
  if ((classes.value.assignment ?? id) === id) return;
  const latest = classes.all.find(({ value }) => value.assignment === id);
  if (latest) classes.show(latest);
  else classes.add({ assignment: id });
}
