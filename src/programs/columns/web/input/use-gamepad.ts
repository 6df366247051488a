import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Move } from '../../engine/game.ts';
import type { GameSession } from '../use-game-session.ts';

type Control = Move | 'start';

/** By their numbers in the standard layout: A, B, Y, Start and the cross. */
const BUTTONS: [number, Control][] = [
  [0, 'rotate'],
  [1, 'rotate'],
  [3, 'hint'],
  [9, 'start'],
  [12, 'hardDrop'],
  [13, 'softDrop'],
  [14, 'left'],
  [15, 'right'],
];
const STICK = 0.5;

/** Gamepads send no events for their buttons, so they are read once a frame. */
export function useGamepad(session: GameSession): void {
  const latest = useRef(session);
  latest.current = session;

  useLayoutEffect(() => {
    // Browsers keep gamepads from pages that are served without https.
    if (!('getGamepads' in navigator)) return undefined;
    let before = new Set<Control>();
    let frame = requestAnimationFrame(function poll() {
      const { repeater, startOrPause } = latest.current;
      const now = new Set(navigator.getGamepads().flatMap((pad) => (pad ? controlsHeld(pad) : [])));
      for (const control of before)
        if (!now.has(control) && control !== 'start') repeater.release(control);
      for (const control of now) {
        if (before.has(control)) continue;
        if (control === 'start') startOrPause();
        else repeater.press(control);
      }
      before = now;
      frame = requestAnimationFrame(poll);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
}

function controlsHeld({ buttons, axes: [x = 0, y = 0] }: Gamepad): Control[] {
  const held = BUTTONS.filter(([number]) => buttons[number]?.pressed).map(([, control]) => control);
  if (Math.abs(x) > STICK) held.push(x < 0 ? 'left' : 'right');
  if (y > STICK) held.push('softDrop');
  return held;
}
