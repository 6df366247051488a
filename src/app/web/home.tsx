import './home.css';
import type { JSX } from 'preact';
import type { Program } from '../../browser/program.ts';
import { linkTo } from '../../browser/state/route.ts';
import { ForTeachers } from './for-teachers.tsx';
import { LinkBox } from './link-box.tsx';
import { YourWork } from './your-work.tsx';

export function Home({ programs }: { programs: Program[] }): JSX.Element {
  const notices = document.querySelector<HTMLTemplateElement>('#notices')?.content.textContent;
  return (
    <div class="home">
      <hgroup>
        <h1>Pull up a chair</h1>
        <p>Six classics of a first programming course, to play with and to learn from.</p>
      </hgroup>
      <ul class="cards">
        {programs.map((program) => (
          <Card key={program.name} {...program} />
        ))}
      </ul>
      <ForTeachers />
      <LinkBox />
      <YourWork />
      <details>
        <summary>Licences</summary>
        <pre>{notices}</pre>
      </details>
    </div>
  );
}

function Card({ name, title, summary, drawing }: Program): JSX.Element {
  return (
    <li class="card">
      <svg viewBox="0 0 320 130" aria-hidden="true">
        {drawing}
      </svg>
      <h2>{title}</h2>
      <p>{summary}.</p>

      <a class="button primary" href={linkTo(name)}>
        Open {title}
      </a>
    </li>
  );
}
