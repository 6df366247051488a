/** A document of Columns: the latest game, and the setup of the next. */
import * as v from 'valibot';
import { attempt } from '../../../browser/attempt.ts';
import { Documents } from '../../../browser/state/documents.ts';
import { MODES, MODE_NAMES } from '../engine/modes.ts';
import { formatReplay, parseReplay } from '../engine/replay/replay-file.ts';
import { readLink, replaySettings, setupSettings } from './links.ts';

const Replay = v.pipe(
  v.string(),
  v.check((text) => text === '' || !attempt(() => parseReplay(text)).problem),
);
const SavedGame = v.object({
  /** The game that Start will begin. */
  setup: v.object({ mode: v.picklist(MODE_NAMES), seed: v.number(), level: v.number() }),
  /** The latest game as a replay, or nothing before the first. */
  game: Replay,
  isOver: v.boolean(),
  /** A replay that came in a link. */
  watch: Replay,
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

const NO_GAME = { game: '', isOver: false, watch: '' };

export const isUnderWay = ({ game, isOver }: SavedGame): boolean => game !== '' && !isOver;

export const savedGame = new Documents<SavedGame>({
  name: 'columns/game',
  noun: 'game',
  schema: SavedGame,
  example: (seed) => ({ setup: { mode: 'classic', seed, level: 0 }, ...NO_GAME }),
  titleOf: ({ setup, watch }) => `${MODES[setup.mode].title}${watch && ' replay'}`,
  toLink(saved) {
    if (saved.watch) return replaySettings(saved.watch);
    return setupSettings(isUnderWay(saved) ? parseReplay(saved.game).setup : saved.setup);
  },
  fromLink(settings) {
    const { setup, recording } = readLink(settings);
    return { ...NO_GAME, setup, watch: recording ? formatReplay(recording) : '' };
  },
});
