import type { JSX } from 'preact';
import { Bars } from '../../../../browser/controls/bars.tsx';
import { bestPlan } from '../../engine/classic/best.ts';
import { moveOf } from '../../engine/game.ts';
import { GAME_LIMIT, countMove, countOutcome, type Session } from '../../engine/classic/session.ts';
import type { Strategy } from '../../engine/strategies/strategy.ts';
import { formatScore } from '../match-view.tsx';

export function Statistics({ session }: { session: Session }): JSX.Element {
  return (
    <Bars
      label="Statistics"
      most={GAME_LIMIT}
      rows={[
        ['Won', countOutcome(session, 'won')],
        ['Lost', countOutcome(session, 'lost')],
        ['Drawn', countOutcome(session, 'drawn')],
        ['Your steals', countMove(session, 'player', 'steal')],
        ['Your deals', countMove(session, 'player', 'deal')],
        ['Their steals', countMove(session, 'computer', 'steal')],
        ['Their deals', countMove(session, 'computer', 'deal')],
      ]}
    />
  );
}

export function Ending({
  session,
  opponent,
  guess,
}: {
  session: Session;
  opponent: Strategy;
  guess: string;
}): JSX.Element {
  const best = bestPlan(opponent);
  const total = session.totals.player;
  return (
    <section class="panel stack">
      <h2>
        {guess
          ? `${guess === opponent.id ? 'Yes' : 'No'}, it was ${opponent.name}`
          : 'How did you do?'}
      </h2>
      <Bars
        label="Your total beside the best"
        most={Math.max(total, best.total)}
        format={formatScore}
        rows={[
          ['Your total', total],
          [opponent.usesChance ? 'The best on average' : 'The best possible', best.total],
        ]}
      />
      <p class="aside">The best moves: {Array.from(best.moves, moveOf).join(', ')}.</p>
    </section>
  );
}
