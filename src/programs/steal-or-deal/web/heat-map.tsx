import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Bar } from '../../../browser/bars.tsx';
import type { TournamentResult } from '../engine/tournament.ts';
import { formatScore } from './match-view.tsx';

/** More would be too slow to draw, and too many to read. */
const MOST_COLUMNS = 70;

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  result: TournamentResult;
  names: string[];
  rounds: number;
  /** The strategies from this place on are the class's. */
  firstAdded: number;
  onOpen: (own: number, other: number) => void;
}

/** The ranking, and beside each strategy what it got from the others. */
export function HeatMap({ result, names, rounds, firstAdded, onOpen }: Props): JSX.Element {
  const { strategies, scores, ranking } = result;
  const rows = ranking.map(({ id }) => strategies.indexOf(id));
  const columns = rows.slice(0, MOST_COLUMNS);
  const least = Math.min(...scores.map((row) => Math.min(...row)));
  const most = Math.max(...scores.map((row) => Math.max(...row)));
  const places = most / rounds < 10 ? 1 : 0;
  // The grid is one stop for Tab, and the arrow keys move inside it.
  const [[focusRow, focusColumn], setFocus] = useState([0, 0] as [number, number]);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTableSectionElement }): void {
    const [down, across] = STEPS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    event.currentTarget.rows[focusRow + down]
      ?.querySelectorAll('button')
      [focusColumn + across]?.focus();
  }

  return (
    <>
      <p class="aside">
        A cell is what its row won in an average round against the strategy in that place. Open one
        to see the match.
        {rows.length > columns.length &&
          ` The first ${MOST_COLUMNS} columns are shown, and the spreadsheet has them all.`}
      </p>
      <div class="scrolls">
        <table class="heat-map" aria-label="Ranking">
          <thead>
            <tr>
              <th>Strategy</th>
              <th>Total</th>
              {columns.map((other, column) => (
                <th key={column} title={names[other]}>
                  {column + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody onKeyDown={onKeyDown}>
            {rows.map((own, row) => (
              <tr key={row} class={own >= firstAdded ? 'added' : ''}>
                <th scope="row" title={names[own]}>
                  <span class="place">{row + 1}</span> {names[own]}
                </th>
                <td class="sum">
                  {ranking[row]!.total === ranking[row - 1]?.total && '= '}
                  {formatScore(ranking[row]!.total)}
                  <Bar share={ranking[row]!.total / ranking[0]!.total} />
                </td>
                {columns.map((other, column) => {
                  const mean = (scores[own]![other]! / rounds).toFixed(places);
                  const isStop =
                    row === Math.min(focusRow, rows.length - 1) &&
                    column === Math.min(focusColumn, columns.length - 1);
                  return (
                    <td key={column}>
                      <button
                        style={{
                          background: shade((scores[own]![other]! - least) / (most - least || 1)),
                        }}
                        tabIndex={isStop ? 0 : -1}
                        aria-label={`${mean}: ${names[own]} against ${names[other]}`}
                        onFocus={() => setFocus([row, column])}
                        onClick={() => onOpen(own, other)}
                      >
                        {mean}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** From red through cream to green, all light enough for dark figures. */
function shade(share: number): string {
  const strength = Math.abs(2 * share - 1);
  return `hsl(${share < 0.5 ? 10 : 150} ${share < 0.5 ? 70 : 45}% ${Math.round(95 - 35 * strength)}%)`;
}
