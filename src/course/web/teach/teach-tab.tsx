import './teach.css';
import type { JSX } from 'preact';
import type { View } from '../../../browser/state/view.tsx';
import type { Assignment } from '../../assignment.ts';
import { ClassPanel } from './class-panel.tsx';
import { MarkBook } from './mark-book.ts';
import { markingOf } from './marking.ts';
import { SettingsForm } from './settings-form.ts';
import { SettingsPanel } from './settings-panel.tsx';

/** The teacher's tab: set an assignment, give it out, and mark what comes back. */
export function teachView(assignment: Assignment): View {
  const form = new SettingsForm(assignment);
  const book = new MarkBook(assignment.about.name);
  const marking = markingOf(book);

  function Teach(): JSX.Element {
    return (
      <div class="stack teach">
        <SettingsPanel form={form} />
        <ClassPanel form={form} book={book} marking={marking} />
      </div>
    );
  }
  // Whatever a view keeps goes into its link, so the mark book is not listed.
  return { Component: Teach, keeps: [form] };
}
