import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { exampleSeed } from '../../../../browser/state/example-seed.ts';
import { LinkNotice } from '../../../../browser/state/link-notice.tsx';
import type { View } from '../../../../browser/state/view.tsx';
import { TaskProgress } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { plural } from '../../../../core/format.ts';
import { engine } from '../call-engine.ts';
import { EXAMPLE_WORDS } from '../make/make-fields.tsx';
import { Game } from './game.tsx';
import { SavedProgress } from './progress.ts';
import { packPuzzle, unpackPuzzle, type SharedPuzzle } from './puzzle-link.ts';
import { choosePuzzle, currentPuzzle, markAsStarted, puzzleList } from './puzzles.ts';

const makingExample = new Task<{ seed: number }, SharedPuzzle>(async ({ seed }, context) => {
  const options = { words: EXAMPLE_WORDS, title: 'By the river', seed };
  const { message, puzzles } = await engine.call(context, (api, report) =>
    api.make(options, report),
  );
  return { message, ...puzzles[0]! };
});

export const playView: View = { Component: PlayTab, keeps: [currentPuzzle], hasOwnNotice: true };

function PlayTab(): JSX.Element {
  const packed = currentPuzzle.value.puzzle;
  const puzzle = useMemo(() => (packed ? unpackPuzzle(packed) : undefined), [packed]);
  if (!puzzle) return <Example />;
  return (
    <Game key={packed} puzzle={puzzle} onPlay={() => markAsStarted(packed)}>
      <LinkNotice keeps={playView.keeps} thing="puzzle" />
      <OtherPuzzles except={packed} />
    </Game>
  );
}

/** Makes a puzzle for a player who has none. */
function Example(): JSX.Element {
  const status = makingExample.follow(exampleSeed.value);
  useLayoutEffect(() => {
    if (status.result) choosePuzzle(packPuzzle(status.result));
  }, [status.result]);
  return (
    <div aria-busy={!status.problem}>
      <TaskProgress label="Placing words" task={makingExample} status={status} />
    </div>
  );
}

function OtherPuzzles({ except }: { except: string }): JSX.Element | null {
  const others = puzzleList.value.started.filter((packed) => packed !== except);
  if (others.length === 0) return null;
  return (
    <>
      <h3>Your other puzzles</h3>
      <ul class="stack other-puzzles">
        {others.map((packed) => (
          <OtherPuzzle key={packed} packed={packed} />
        ))}
      </ul>
    </>
  );
}

function OtherPuzzle({ packed }: { packed: string }): JSX.Element {
  const puzzle = useMemo(() => unpackPuzzle(packed), [packed]);
  const { found } = useMemo(() => new SavedProgress(puzzle), [puzzle]).value;
  return (
    <li>
      <button onClick={() => choosePuzzle(packed)}>
        {puzzle.title}
        <span class="aside">
          {found.filter(Boolean).length} of {plural(found.length, 'word')}
        </span>
      </button>
    </li>
  );
}
