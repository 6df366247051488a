import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { attempt } from '../../../../browser/attempt.ts';
import { useWorker } from '../../../../browser/workers/use-worker.tsx';
import { Notice } from '../../../../browser/controls/notice.tsx';
import type { PageProps } from '../../../../browser/program.ts';
import { showInAddress } from '../../../../browser/state/route.ts';
import { drawSeed } from '../../../../browser/seed.ts';
import type { Engine } from '../engine.worker.ts';
import EngineWorker from '../engine.worker.ts?worker&inline';
import { Game } from './game.tsx';
import { EXAMPLE_WORDS } from '../make/make-fields.tsx';
import { linkToPuzzle, readPuzzleLink } from './puzzle-link.ts';

/** Plays the puzzle in the link, or else an example. */
export function PlayTab({ settings }: PageProps): JSX.Element {
  const [linked] = useState(() =>
    settings.has('puzzle') ? attempt(() => readPuzzleLink(settings)) : undefined,
  );
  const [puzzle, setPuzzle] = useState(linked?.value);
  const engine = useWorker<Engine>(EngineWorker);

  useLayoutEffect(() => {
    if (puzzle) return;
    engine.run(
      (api, report) =>
        api.make({ words: EXAMPLE_WORDS, title: 'By the river', seed: drawSeed() }, report),
      ({ title, message, puzzles }) => {
        const example = { title, message, ...puzzles[0]! };
        setPuzzle(example);
        showInAddress(linkToPuzzle(example));
      },
    );
  }, []);

  return (
    <>
      {linked?.problem && <Notice>{linked.problem} Here is another puzzle meanwhile.</Notice>}
      {puzzle && <Game puzzle={puzzle} />}
    </>
  );
}
