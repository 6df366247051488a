import type { JSX } from 'preact';
import { linkTo } from '../../browser/state/route.ts';

export function ForTeachers(): JSX.Element {
  return (
    <section class="two-panes" aria-label="For teachers">
      <div class="panel stack">
        <h2>Assignments</h2>
        <p>
          Set one of these six, or an exercise of your own. Pupils write it in Python, right here,
          and learn where it goes wrong. You mark the class at once.
        </p>
        <div class="row">
          <a class="button" href={linkTo('assignments')}>
            All assignments
          </a>
          <a class="button" href={linkTo('assignments', { tab: 'edit' })}>
            Write your own
          </a>
        </div>
      </div>
      <div class="panel stack">
        <h2>Worksheets</h2>
        <p>
          Turn this week’s words or a secret message into a different sheet for every pupil, with
          the answers.
        </p>
        <div class="row">
          <a class="button" href={linkTo('word-search', { tab: 'make' })}>
            Puzzles and books
          </a>
          <a class="button" href={linkTo('cipher', { tab: 'sheet' })}>
            Code-breaking sheets
          </a>
        </div>
      </div>
    </section>
  );
}
