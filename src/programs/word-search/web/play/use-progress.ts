import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Store } from '../../../../browser/state/storage.ts';
import { checksum } from '../../../../core/packing.ts';
import { isFinished, newProgress, type Progress } from '../../engine/play.ts';
import { MAX_SIDE } from '../../engine/make/shapes.ts';
import { packPuzzle, type SharedPuzzle } from './puzzle-link.ts';

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Place = v.pipe(Whole, v.minValue(1), v.maxValue(MAX_SIDE));
const Position = v.object({ row: Place, column: Place });

function storeFor(puzzle: SharedPuzzle): Store<Progress & { version: 1 }> {
  const span = v.object({ start: Position, end: Position });
  const found = v.pipe(v.array(v.nullable(span)), v.length(puzzle.words.length));
  const schema = v.object({ version: v.literal(1), found, hints: Whole, seconds: Whole });
  return new Store(`word-search/${checksum(packPuzzle(puzzle))}`, schema);
}

interface SavedProgress {
  progress: Progress;
  change: (changes: Partial<Progress>) => void;
  /** Why progress is not being saved. */
  problem?: string;
}

/** Progress that outlasts a reload. Its clock runs while the puzzle can be seen. */
export function useProgress(puzzle: SharedPuzzle): SavedProgress {
  const [store] = useState(() => storeFor(puzzle));
  const [progress, setProgress] = useState<Progress>(
    () => store.load().value ?? newProgress(puzzle),
  );
  const [problem, setProblem] = useState<string>();
  const finished = isFinished(progress);

  useLayoutEffect(() => setProblem(store.save({ ...progress, version: 1 })), [progress]);

  useLayoutEffect(() => {
    if (finished) return undefined;
    const clock = setInterval(() => {
      if (!document.hidden) setProgress((before) => ({ ...before, seconds: before.seconds + 1 }));
    }, 1000);
    return () => clearInterval(clock);
  }, [finished]);

  return {
    progress,
    problem,
    change: (changes) => setProgress((before) => ({ ...before, ...changes })),
  };
}
