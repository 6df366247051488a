import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../browser/controls/fields.tsx';
import type { Program } from '../../browser/program.ts';
import { linkTo } from '../../browser/state/route.ts';

export function ForTeachers({ programs }: { programs: Program[] }): JSX.Element {
  const [chosen, choose] = useState(programs[0]!.name);
  const choices = programs.map(({ name, title }) => [name, title] as const);
  return (
    <section class="two-panes" aria-label="For teachers">
      <div class="panel stack">
        <h2>Assignments</h2>
        <p>
          Pupils write each program in Python, right here, and learn where it goes wrong. You mark
          the class at once.
        </p>
        <Choice label="Assignment" options={choices} value={chosen} onChange={choose} />
        <div class="row">
          <a class="button" href={linkTo(chosen, { tab: 'teach' })}>
            Set and mark it
          </a>
          <a class="button" href={linkTo(chosen, { tab: 'write' })}>
            Try it as a pupil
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
