import './teach.css';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { View } from '../../../browser/state/view.tsx';
import type { Assignment } from '../../assignment.ts';
import { ClassPanel } from './class-panel.tsx';
import { MarkBook, declareClasses } from './mark-book.ts';
import { newMarking } from './marking.ts';
import { SettingsForm } from './settings-form.ts';
import { SettingsPanel } from './settings-panel.tsx';

/** The teacher's tab: set an assignment, give it out, and mark what comes back. */
export function teachView(assignment: Assignment): View {
  const form = new SettingsForm(assignment);
  const classes = declareClasses(assignment.about.name);
  const book = computed(() => new MarkBook(classes.shown));
  const marking = newMarking();

  function addClass(): MarkBook {
    classes.add();
    return book.value;
  }

  function Teach(): JSX.Element {
    return (
      <div class="stack teach">
        <SettingsPanel form={form} />
        <ClassPanel
          key={book.value}
          form={form}
          book={book.value}
          marking={marking}
          addClass={addClass}
        />
      </div>
    );
  }
  return { Component: Teach, shows: [form, classes] };
}
