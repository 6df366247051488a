import '../teach/teach.css';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useSubjectTitle } from '../../../browser/program.ts';
import { goToTab } from '../../../browser/state/route.ts';
import type { View } from '../../../browser/state/view.tsx';
import { haveSameChecks, schemeOf } from '../../markbook/book.ts';
import { ClassPanel } from '../teach/class-panel.tsx';
import { HandoutButtons } from '../teach/handout-buttons.tsx';
import { Classes } from '../teach/keeping/kept-class.ts';
import { newMarking } from '../teach/marking.ts';
import { draftOf, ownAssignments } from './draft.ts';
import { PupilButtons } from './give-out.tsx';
import { SolutionStatus } from './solving.tsx';

const scheme = computed(() => {
  const set = draftOf().set.value;
  return set && schemeOf(set);
});
const classes = new Classes('assignments', scheme);
const marking = newMarking();

export const ownTeachView: View = { Component: Teach, shows: [ownAssignments, classes] };

function Teach(): JSX.Element {
  const draft = draftOf();
  const set = draft.set.value;
  const kept = classes.kept();
  const { isEmpty } = kept;
  useSubjectTitle((!isEmpty && kept.book.value?.scheme.title) || draft.document.name);
  useLayoutEffect(showItsClass, [draft]);
  useLayoutEffect(() => {
    if (!isEmpty && !kept.document.value.assignment) kept.note({ assignment: draft.document.id });
  });

  const setting = (
    <section key="setting" class="panel stack">
      <h2>Set “{draft.document.name}”</h2>
      {!set && <SolutionStatus draft={draft} onGoTo={() => goToTab('edit')} />}
      <div class="row">
        <PupilButtons draft={draft} />
        <HandoutButtons set={set} />
      </div>
    </section>
  );
  return (
    <div class="stack teach">
      {isEmpty && setting}
      <ClassPanel
        key="class"
        classes={classes}
        marking={marking}
        setFor={(own) => (scheme.value && haveSameChecks(own, scheme.value) ? set : undefined)}
      />
      {!isEmpty && setting}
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
