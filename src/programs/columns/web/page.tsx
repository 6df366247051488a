import './page.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Notice } from '../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../browser/program.ts';
import { formatCount } from '../../../core/format.ts';
import { COLUMNS, ROWS } from '../engine/dealer.ts';
import { emptyField } from '../engine/field.ts';
import { chainNews } from '../live/figures.ts';
import { ENDINGS, type Session } from '../live/real-time-game.ts';
import { Board } from './board/board.tsx';
import { HowToPlay, Pad } from './input/controls.tsx';
import { Curtain } from './overlay.tsx';
import { Figures } from './scoreboard.tsx';
import { describeJewels } from './board/jewel-styles.ts';
import { HighScores, Replays } from './records.tsx';
import { Transport } from './replay-controls.tsx';
import { useGamepad } from './input/use-gamepad.ts';
import { useKeyboard } from './input/use-keyboard.ts';
import { useSwipes } from './input/use-swipes.ts';
import { useTable } from './use-game-session.ts';

const EMPTY = emptyField(ROWS, COLUMNS);

export function Page({ settings }: PageProps): JSX.Element {
  const table = useTable(settings);
  const { session, phase, problem, setup } = table;
  const swipes = useSwipes(table.make);
  useKeyboard(table);
  useGamepad(table);

  // What does not change with each tick is not built again for each.
  const howToPlay = useMemo(() => <HowToPlay />, []);
  const replays = useMemo(() => <Replays table={table} />, [session, phase, setup]);
  const highScores = useMemo(() => <HighScores table={table} />, [session, phase, setup]);
  const chain = session && chainNews(session.game);

  return (
    <>
      {problem && <Notice>{problem}</Notice>}
      <div class={`columns ${phase}`}>
        <div
          class="board"
          ref={table.board}
          tabIndex={0}
          role="application"
          aria-label="Columns board"
          {...swipes}
        >
          <Board session={session} idle={EMPTY} />
          {chain && phase !== 'over' && (
            <p class="chain" key={chain} aria-hidden="true">
              {chain}
            </p>
          )}
          <Curtain table={table} />
        </div>
        {session && phase === 'watching' ? (
          <Transport session={session} table={table} />
        ) : (
          <Pad holder={table.holder} disabled={phase !== 'playing'} />
        )}
        <p class="unseen" role="status">
          {session && announce(session)}
        </p>
        <div class="right">
          <Figures table={table} />
          {highScores}
        </div>
        <div class="left stack">
          {replays}
          {howToPlay}
        </div>
      </div>
    </>
  );
}

function announce({ game, hintedPlace }: Session): string {
  if (hintedPlace) {
    const { column, jewels } = hintedPlace;
    return `Hint: column ${column + 1}. From the top: ${describeJewels(jewels)}.`;
  }
  const news = game.ending ? ENDINGS[game.ending] : chainNews(game);
  return `${news && `${news}. `}Score ${formatCount(game.score)}.`;
}
