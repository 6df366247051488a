import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RecordedGame } from '../engine/replay/recorded-game.ts';
import { RealTimeGame } from './real-time-game.ts';

let session;
beforeEach(() => {
  vi.useFakeTimers();
  session = new RealTimeGame(
    new RecordedGame({ mode: 'classic', seed: 1, level: 0 }),
    () => undefined,
  );
  session.resume();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a pause keeps the part of a second that had passed', () => {
  vi.advanceTimersByTime(700);
  session.pause();
  vi.advanceTimersByTime(60_000);
  session.resume();
  vi.advanceTimersByTime(299);
  expect(session.game.ticks).toBe(0);
  vi.advanceTimersByTime(1);
  expect(session.game.ticks).toBe(1);
});

test('after a stall it does not rush to catch up', () => {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 30_000);
  vi.advanceTimersByTime(2000);
  expect(session.game.ticks).toBe(2);
});

test('speed and step', () => {
  session.setSpeed(4);
  vi.advanceTimersByTime(1000);
  session.step();
  vi.advanceTimersByTime(1000);
  expect(session.game.ticks).toBe(5);
});
