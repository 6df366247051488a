import './teach.css';
import type { JSX } from 'preact';
import type { View } from '../../../browser/state/view.tsx';
import type { Assignment } from '../../assignment.ts';
import { ClassPanel } from './class-panel.tsx';
import { declareClasses } from './mark-book.ts';
import { newMarking } from './marking.ts';
import { SettingsForm } from './settings-form.ts';
import { SettingsPanel } from './settings-panel.tsx';

/** The teacher's tab: set an assignment, give it out, and mark what comes back. */
export function teachView(assignment: Assignment): View {
  const form = new SettingsForm(assignment);
  const classes = declareClasses(assignment.about.name);
  const marking = newMarking();

  function Teach(): JSX.Element {
    const set = form.chosen.value.value;
    return (
      <div class="stack teach">
        <SettingsPanel form={form} />
        <ClassPanel
          key={classes.shown}
          assignments={form}
          set={set}
          classes={classes}
          marking={marking}
          onGoBack={(values) =>
            form.fill('The settings were put back.', { values, parts: set!.parts })
          }
        />
      </div>
    );
  }
  return { Component: Teach, shows: [form, classes] };
}
