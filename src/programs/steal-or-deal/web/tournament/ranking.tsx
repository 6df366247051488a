import './ranking.css';
import type { JSX } from 'preact';
import { Bar } from '../../../../browser/controls/bars.tsx';
import type { TournamentResult } from '../../engine/tournament/tournament.ts';
import { formatScore } from '../match-view.tsx';

interface Props {
  result: TournamentResult;
  names: string[];
  /** The strategies from this place on are the class's. */
  firstAdded: number;
  onOpen: (own: number) => void;
}

export function Ranking({
  result: { strategies, ranking },
  names,
  firstAdded,
  onOpen,
}: Props): JSX.Element {
  return (
    <>
      <div class="row heading">
        <h2>Ranking</h2>
        <span class="aside">Total points. Choose an entrant to see how it earned them.</span>
      </div>
      <ol class="ranking" aria-label="Ranking">
        {ranking.map(({ id, total }, row) => {
          const own = strategies.indexOf(id);
          const place = ranking.findIndex((other) => other.total === total) + 1;
          return (
            <li key={row} class={own >= firstAdded ? 'added' : ''}>
              <button onClick={() => onOpen(own)}>
                <span class="place">{place}</span>{' '}
                <span class="name">
                  <bdi>{names[own]}</bdi> {own >= firstAdded && <small>Class</small>}
                </span>{' '}
                <span>{formatScore(total)}</span>
                <Bar share={Math.max(total, 0) / ranking[0]!.total} />
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
