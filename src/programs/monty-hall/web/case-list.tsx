import type { JSX } from 'preact';
import type { Case } from '../engine/cases.ts';
import { wins } from '../engine/game.ts';
import { Doors } from './doors.tsx';

export function CaseList({ cases }: { cases: Case[] }): JSX.Element {
  return (
    <ul class="cases">
      {cases.map((game, place) => (
        <li key={place} class="felt stack">
          <p>Chance {game.chance.toFraction()}</p>
          <Doors
            size="small"
            doors={[0, 1, 2].map((door) => ({
              behind: door === game.car ? 'car' : 'goat',
              tag: door === 0 ? 'Picked' : game.opened.includes(door) ? 'Opened' : undefined,
            }))}
          />
          <h3>{outcomeOf(game)}</h3>
        </li>
      ))}
    </ul>
  );
}

function outcomeOf(game: Case): string {
  if (!game.isOffered) return `No offer: you ${wins(game, 'stay') ? 'win' : 'lose'}`;
  return wins(game, 'stay') ? 'Staying wins' : 'Switching wins';
}
