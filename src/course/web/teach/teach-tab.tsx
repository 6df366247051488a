import './teach.css';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt } from '../../../browser/attempt.ts';
import type { View } from '../../../browser/state/view.tsx';
import type { Assignment } from '../../assignment.ts';
import { schemeOf, settingsOf, type Scheme } from '../../markbook/book.ts';
import { withSettings, type ConfiguredAssignment } from '../../settings.ts';
import { ClassPanel } from './class-panel.tsx';
import { Classes } from './keeping/kept-class.ts';
import { newMarking } from './marking.ts';
import { SettingsForm } from './settings-form.ts';
import { SettingsPanel } from './settings-panel.tsx';

/** The teacher's tab: set an assignment, give it out, and mark what comes back. */
export function teachView(assignment: Assignment): View {
  const form = new SettingsForm(assignment);
  const scheme = computed(() => form.chosen.value.value && schemeOf(form.chosen.value.value));
  const classes = new Classes(assignment.about.name, scheme);
  const marking = newMarking();
  const setFor = (own: Scheme): ConfiguredAssignment | undefined =>
    attempt(() => withSettings(assignment, settingsOf(own))).value;

  function Teach(): JSX.Element {
    const settings = <SettingsPanel key="settings" form={form} />;
    const { isEmpty } = classes.kept();
    return (
      <div class="stack teach">
        {isEmpty && settings}
        <ClassPanel
          key="class"
          classes={classes}
          marking={marking}
          setFor={setFor}
          onGoBack={(own) => form.fill('The settings were put back.', own)}
        />
        {!isEmpty && settings}
      </div>
    );
  }
  return { Component: Teach, shows: [form, classes] };
}
