import { useLayoutEffect } from 'preact/hooks';
import { moveForKey } from './controls.tsx';
import type { GameSession } from '../use-game-session.ts';

export function useKeyboard(session: GameSession): void {
  const { phase, repeater } = session;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToFocusedControl(event)) return;
    const key = event.key.toLowerCase();
    const move = phase === 'playing' ? moveForKey(key) : undefined;
    if (move) event.preventDefault();
    // The repeater repeats keys at the game's pace, not the system's.
    if (event.repeat) return;
    if (move) repeater.press(move);
    else if (key === 'm') session.toggleSound();
    else if (key === 'enter' && phase !== 'playing') {
      event.preventDefault();
      session.startOrPause();
    } else if (key === 'p' && phase !== 'ready' && phase !== 'over') session.startOrPause();
  }

  function onKeyUp({ key }: KeyboardEvent): void {
    const move = moveForKey(key);
    if (move) repeater.release(move);
  }

  /** A clicked control would keep the focus, and take Space from the game. Tab still reaches it. */
  function keepFocusOnBoard(event: MouseEvent): void {
    if (phase !== 'playing') return;
    event.preventDefault();
    session.board.current?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', onKeyDown, listening);
    addEventListener('keyup', onKeyUp, listening);
    addEventListener('mousedown', keepFocusOnBoard, listening);
    addEventListener('blur', () => repeater.releaseAll(), listening);
    return () => listening.abort();
  });
}

/** Whether the key belongs to the control that has the focus. */
function belongsToFocusedControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, input')) return true;
  if (target.closest('select')) return key !== 'Enter';
  return target.closest('a, button, summary') !== null && (key === 'Enter' || key === ' ');
}
