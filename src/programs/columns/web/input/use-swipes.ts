import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { COLUMNS } from '../../engine/dealer.ts';
import type { Move } from '../../engine/game.ts';

/** A stroke down of at least this many cells, within this time, is a flick. */
const FLICK = { cells: 2, milliseconds: 250 };

interface Stroke {
  x: number;
  y: number;
  time: number;
  /** The whole cells that have been turned into moves so far. */
  across: number;
  down: number;
  isTap: boolean;
}

/** The faller follows a finger cell by cell. A tap rotates it, and a flick down drops it. */
export function useSwipes(make: (move: Move) => void): JSX.IntrinsicElements['div'] {
  const stroke = useRef<Stroke>(undefined);

  return {
    onPointerDown({ clientX: x, clientY: y, timeStamp: time, target, pointerId }) {
      if (!(target instanceof HTMLCanvasElement)) return;
      target.setPointerCapture(pointerId);
      stroke.current = { x, y, time, across: 0, down: 0, isTap: true };
    },
    onPointerMove({ clientX, clientY, currentTarget }) {
      const made = stroke.current;
      if (!made) return;
      const cell = currentTarget.clientWidth / COLUMNS;
      const [across, down] = [(clientX - made.x) / cell, (clientY - made.y) / cell];
      if (Math.hypot(across, down) > 0.4) made.isTap = false;
      // A stroke down wanders a little, which must not steer.
      const isSteering =
        Math.abs(across - made.across) > 0.8 && Math.abs(across) > down - made.down;
      for (; isSteering && made.across < Math.round(across); made.across++) make('right');
      for (; isSteering && made.across > Math.round(across); made.across--) make('left');
      for (; made.down + 1 <= down; made.down++) make('softDrop');
    },
    onPointerUp({ timeStamp }) {
      const made = stroke.current;
      stroke.current = undefined;
      if (made?.isTap) make('rotate');
      else if (made && made.down >= FLICK.cells && timeStamp - made.time < FLICK.milliseconds)
        make('hardDrop');
    },
    onPointerCancel: () => (stroke.current = undefined),
  };
}
