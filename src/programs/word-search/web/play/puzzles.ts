/** Which puzzle Play shows, and which others the player has started. Each is packed as in a link. */
import * as v from 'valibot';
import { attempt } from '../../../../browser/attempt.ts';
import { SavedOrLinked } from '../../../../browser/state/saved-or-linked.ts';
import { Saved } from '../../../../browser/state/saved.ts';
import { checksum } from '../../../../core/packing.ts';
import { packPuzzle, unpackPuzzle, type SharedPuzzle } from './puzzle-link.ts';

const Packed = v.pipe(
  v.string(),
  v.check((packed) => packed === '' || !attempt(() => unpackPuzzle(packed)).problem),
);

export const currentPuzzle = new SavedOrLinked({
  name: 'word-search/play',
  schema: v.object({ puzzle: Packed }),
  example: () => ({ puzzle: '' }),
  toLink: ({ puzzle }) => ({ puzzle }),
  fromLink(settings) {
    const packed = settings.get('puzzle');
    return packed ? { puzzle: packPuzzle(unpackPuzzle(packed)) } : undefined;
  },
});

/** `started` has the latest first, and `made` is the checksum of the last puzzle from Make. */
export const puzzleList = new Saved(
  'word-search/puzzles',
  v.object({ started: v.array(Packed), made: v.string() }),
  () => ({ started: [], made: '' }),
);

export function choosePuzzle(puzzle: string): void {
  currentPuzzle.showOwn();
  currentPuzzle.own.update(() => ({ puzzle }));
}

/** Play goes on to a puzzle that has just been made, but Make's example displaces nothing. */
export function offerMadePuzzle(puzzle: SharedPuzzle, { isExample }: { isExample: boolean }): void {
  const packed = packPuzzle(puzzle);
  const made = checksum(packed);
  if (made === puzzleList.value.made) return;
  puzzleList.update((before) => ({ ...before, made }));
  if (!isExample || !currentPuzzle.value.puzzle) choosePuzzle(packed);
}

/** A puzzle that is being played is the player's own, wherever it came from. */
export function markAsStarted(puzzle: string): void {
  currentPuzzle.own.update(() => ({ puzzle }));
  puzzleList.update(({ started, made }) => ({ started: [...new Set([puzzle, ...started])], made }));
}
