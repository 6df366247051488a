import * as v from 'valibot';
import { Store } from '../../../browser/state/storage.ts';
import type { ModeName } from '../engine/modes.ts';
import { formatReplay } from '../engine/replay/replay-file.ts';
import type { RecordedGame } from '../engine/replay/recorded-game.ts';

const KEPT = 10;

const Score = v.object({
  score: v.number(),
  hinted: v.boolean(),
  date: v.string(),
  replay: v.string(),
});
const Scores = v.object({ version: v.literal(1), scores: v.array(Score) });

export type Score = v.InferOutput<typeof Score>;

function storeFor(mode: ModeName): Store<v.InferOutput<typeof Scores>> {
  return new Store(`columns/scores/${mode}`, Scores);
}

export function loadScores(mode: ModeName): { scores: Score[]; problem?: string } {
  const { value, problem } = storeFor(mode).load();
  return { scores: value?.scores ?? [], problem };
}

/** Enters a game that has ended, and gives a message if it could not be saved. */
export function saveScore({ game, recording }: RecordedGame): string | undefined {
  const { score, hinted, setup } = game;
  const entry = { score, hinted, date: new Date().toISOString(), replay: formatReplay(recording) };
  // Read afresh, since another tab may have added a score.
  const scores = [...loadScores(setup.mode).scores, entry].sort((a, b) => b.score - a.score);
  return storeFor(setup.mode).save({ version: 1, scores: scores.slice(0, KEPT) });
}
