import * as v from 'valibot';
import { Saved } from '../../../browser/state/saved.ts';
import { MODE_NAMES } from '../engine/modes.ts';
import type { RecordedGame } from '../engine/replay/recorded-game.ts';
import { formatReplay } from '../engine/replay/replay-file.ts';

const KEPT = 10;

const Score = v.object({
  score: v.number(),
  hinted: v.boolean(),
  date: v.string(),
  replay: v.string(),
});
const Scores = v.object({ scores: v.array(Score) });

export const HIGH_SCORES = new Map(
  MODE_NAMES.map((mode) => [
    mode,
    new Saved(`columns/scores/${mode}`, Scores, () => ({ scores: [] })),
  ]),
);

export function saveScore({ game, recording }: RecordedGame): void {
  const { score, hinted, setup } = game;
  const entry = { score, hinted, date: new Date().toISOString(), replay: formatReplay(recording) };
  HIGH_SCORES.get(setup.mode)!.update(({ scores }) => ({
    scores: [...scores, entry].sort((a, b) => b.score - a.score).slice(0, KEPT),
  }));
}
