import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { drawSeed } from '../../../../browser/seed.ts';
import type { View } from '../../../../browser/state/view.tsx';
import { TaskProgress } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { engine } from '../call-engine.ts';
import { EXAMPLE_WORDS } from '../make/make-fields.tsx';
import { Game } from './game.tsx';
import { packPuzzle, unpackPuzzle, type SharedPuzzle } from './puzzle-link.ts';
import { puzzles, takeMadePuzzle } from './puzzles.ts';

const makingExample = new Task<{ seed: number }, SharedPuzzle>(async ({ seed }, context) => {
  const options = { words: EXAMPLE_WORDS, title: 'By the river', seed };
  const made = await engine.call(context, (api, report) => api.make(options, report));
  return { message: made.message, ...made.puzzles[0]! };
});

export const playView: View = { Component: PlayTab, shows: [puzzles], onChoose: takeMadePuzzle };

function PlayTab(): JSX.Element {
  const packed = puzzles.value.puzzle;
  const puzzle = useMemo(() => (packed ? unpackPuzzle(packed) : undefined), [packed]);
  return puzzle ? <Game puzzle={puzzle} /> : <Example />;
}

/** Makes a puzzle for a player who has none. */
function Example(): JSX.Element {
  const status = makingExample.follow({ seed: useMemo(drawSeed, []) });
  useLayoutEffect(() => {
    if (status.result) puzzles.shown.store({ puzzle: packPuzzle(status.result) });
  }, [status.result]);
  return (
    <div aria-busy={!status.problem}>
      <TaskProgress label="Placing words" task={makingExample} status={status} />
    </div>
  );
}
