import type { JSX } from 'preact';
import type { Marks, PartMark } from '../../marks.ts';
import { verdictOf } from '../../pages/report-page.ts';

/** Each part as it ends. The first that fails is open, since later ones often follow from it. */
export function CheckResults({ marks }: { marks: Partial<Marks> }): JSX.Element {
  const { points, outOf, parts = [] } = marks;
  const firstFailed = parts.find(({ passed }) => passed === false);
  return (
    <div class="stack check-results">
      <p role="status">{points !== undefined && <strong>{`${points} of ${outOf!}`}</strong>}</p>
      <ul>
        {parts.map((part) => (
          <li key={part.id} class={verdictOf(part).toLowerCase()}>
            {part.passed === false ? (
              <details open={part === firstFailed}>
                <summary>{describe(part)}</summary>
                <pre>{part.feedback}</pre>
              </details>
            ) : (
              describe(part)
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function describe({ id, title, passed, points, outOf }: PartMark): JSX.Element {
  const verdict = passed === null ? 'For your teacher' : passed ? 'Passes' : 'Fails';
  return (
    <>
      <b>{verdict}</b> <code>{id}</code>: {title} ({passed === null ? '?' : points}/{outOf})
    </>
  );
}
