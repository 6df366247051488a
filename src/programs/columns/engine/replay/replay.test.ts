import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, replay } from '../index.ts';
import { MODE_NAMES } from '../modes.ts';
import { formatReplay, parseReplay } from './replay-file.ts';
import { finalGame, watchable } from './replay.ts';
import { RecordedGame } from './recorded-game.ts';

const move = fc.constantFrom('left', 'right', 'rotate', 'softDrop', 'hardDrop', 'hint');
// Round waits put moves at the very moment of a tick.
const pause = fc.oneof(fc.nat(900), fc.constantFrom(0, 200, 800, 1000));

test.each(MODE_NAMES)('any game of %s, saved and replayed, ends in the same state', (mode) => {
  const turns = fc.array(fc.tuple(pause, move), { maxLength: 250, size: 'max' });
  fc.assert(
    fc.property(fc.nat(), turns, pause, (seed, played, lastPause) => {
      const run = new RecordedGame({ mode, seed, level: mode === 'arcade' ? 5 * (seed % 3) : 0 });
      for (const [milliseconds, made] of played) {
        run.advanceTo(run.game.time + milliseconds);
        run.make(made);
      }
      run.advanceTo(run.game.time + lastPause);

      const saved = parseReplay(formatReplay(run.recording));
      expect(finalGame(saved)).toEqual(run.game);
      const watched = watchable(saved);
      while (!watched.isFinished) watched.step();
      expect(watched.game).toEqual(run.game);
    }),
    { numRuns: 50 },
  );
});

const SAVED = formatReplay({
  setup: { mode: 'classic', seed: 1, level: 0 },
  moves: [{ time: 5, move: 'left' }],
  length: 2500,
});
const changed = (changes) => JSON.stringify({ ...JSON.parse(SAVED), ...changes });

test("an editor's layout changes nothing", () => {
  const laidOut = `\uFEFF${JSON.stringify(JSON.parse(SAVED), null, 2).replaceAll('\n', '\r\n')}`;
  expect(replay(laidOut)).toMatchObject({ ticks: 2, over: false });
});

test.each([
  ['cut', SAVED.slice(0, -9), /cut short/],
  ['no replay', '[1]', /not a whole Columns replay/],
  ['edited in its moves', changed({ moves: '5R2495' }), /edited/],
  ['given a score', changed({ score: 9999 }), /edited/],
  ['of a newer format', changed({ version: 2 }), /newer/],
  ['of newer rules', changed({ rules: 2 }), /newer/],
  ['oversized', changed({ moves: '1L'.repeat(3e6) }), /limit of 5 MB/],
])('a replay that is %s is refused', (_, text, cause) => {
  expect(() => replay(text)).toThrow(cause);
  expect(() => replay(text)).toThrow(InputError);
});
